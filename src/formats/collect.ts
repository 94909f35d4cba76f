import { type Limits, limitExceeded } from "../limits.js";
import type { Located } from "./read-json.js";

/** Gathers what a reader yields, for operations that need it all at once. `check` is given each value's place. */
export async function collect<Value>(
  groups: AsyncIterable<Located<unknown>[]>,
  check: (value: unknown, place: string) => Value,
  limits: Limits,
): Promise<Value[]> {
  const values: Value[] = [];
  for await (const group of groups) {
    for (const { value, line } of group) {
      if (values.length >= limits.batchResults) throw limitExceeded(`Line ${line}`, "batchResults", limits);
      values.push(check(value, `line ${line}`));
    }
  }
  return values;
}
