import type { Limits } from "../limits.js";
import { Pair } from "../schemas/calibrate.js";
import { checker } from "../schemas/checker.js";
import { type Collected, collect } from "./collect.js";
import { readNdjson } from "./read-json.js";
import { isTable, refuseTableOptions, type Source } from "./source.js";
import type { WantedColumn } from "./table/columns.js";
import { readTable } from "./table/read-table.js";

const INTENDED: WantedColumn = {
  option: "intendedColumn",
  holds: "intended texts",
  names: [["intended"], ["original"]],
};
const TYPED: WantedColumn = { option: "typedColumn", holds: "typed texts", names: [["typed"], ["typo_text"]] };
const PERSON: WantedColumn = { option: "personColumn", holds: "people", names: [] };

const checkPair = checker(Pair);

/** The pairs of /calibrate, from NDJSON or a table. */
export async function readCalibratePairs(source: Source, limits: Limits): Promise<Collected<Pair>> {
  if (!isTable(source.format)) {
    refuseTableOptions(source);
    return collect(readNdjson(source), checkPair, limits);
  }
  const { columns, rows } = await readTable(source, [INTENDED, TYPED, PERSON]);
  const [intendedAt, typedAt] = [columns.require(INTENDED), columns.require(TYPED)];
  const personAt = columns.find(PERSON);
  const pairs = rows(({ cells, line }) => {
    const person = personAt === undefined ? "" : cells[personAt];
    return { value: { intended: cells[intendedAt], typed: cells[typedAt], ...(person && { person }) }, line };
  });
  return collect(pairs, checkPair, limits);
}
