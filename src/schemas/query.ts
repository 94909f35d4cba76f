import { type Static, Type } from "@sinclair/typebox";
import { BatchOptions } from "./batch.js";
import { closed } from "./building-blocks.js";
import { CalibrateOptions } from "./calibrate.js";
import { EvaluateOptions } from "./evaluate.js";

function optionalText(description: string) {
  return Type.Optional(Type.String({ description }));
}

function optionalSwitch(description: string) {
  return Type.Optional(Type.Boolean({ description }));
}

/** How to read a file, where it cannot be told from the file itself. */
export const fileFields = {
  encoding: optionalText("The input's character set. Default: detected among UTF-8, UTF-16 and Windows-1252."),
  delimiter: optionalText("What separates a table's cells: a character, `tab`, or `none`. Default: detected."),
  quotes: optionalSwitch("Whether a table's cells may be wrapped in quotes. Default: true, but detected for tabs."),
  header: optionalSwitch("Whether a table has a header. Without one, choose columns by number. Default: detected."),
  headerLine: Type.Optional(
    Type.Integer({ minimum: 1, maximum: 1000, description: "The line of a table's header. Default: detected." }),
  ),
  escapeFormulas: optionalSwitch(
    "Write `'` before a cell that a spreadsheet would run, and take it off on reading keyslip's own tables. Default: true.",
  ),
};
export const FileOptions = Type.Object(fileFields, closed("FileOptions", "How to read a file."));
export type FileOptions = Static<typeof FileOptions>;

export const batchColumnFields = {
  column: optionalText("A table's column of texts, by name or by number from 1. Default: `text`."),
  idColumn: optionalText("A table's column of ids; empty for none. Default: `id`, else the row's index."),
};

export const bomField = optionalSwitch("Start a table with a byte-order mark, which Excel needs. Default: false.");

export const evaluateColumnFields = {
  originalColumn: optionalText("A table's column of clean texts. Default: `original` or `intended`."),
  textColumn: optionalText("A table's column of mistyped texts. Default: `typo_text`, `typed` or `text`."),
  correctedColumn: optionalText("A table's column of the corrector's answers. Default: `corrected`."),
  errorsColumn: optionalText("A table's column of manifests, as JSON; empty for none. Default: `typo_errors`."),
  idColumn: batchColumnFields.idColumn,
};

export const calibrateColumnFields = {
  intendedColumn: optionalText("A table's column of what was meant. Default: `intended`."),
  typedColumn: optionalText("A table's column of what was typed. Default: `typed`."),
};

const modelIdField = optionalText('A built-in model\'s id, or `latest`. Default: "1".');

export const BatchQuery = Type.Object(
  {
    ...BatchOptions.properties,
    seed: optionalText("An integer from 0 to 2^53−1, or a string, which is mapped to one. Random when left out."),
    model: modelIdField,
    weights: optionalText("Shares by error type, in place of the profile's mix: `omission:2,case:1`."),
    deviceMix: optionalText("Shares by device, in place of `device`: `phone:70,keyboard:25,swipe:5`."),
    ...batchColumnFields,
    ...fileFields,
    bom: bomField,
  },
  closed("BatchQuery", "Options for a body of text, NDJSON, CSV or TSV. Lists repeat the key."),
);

export const EvaluateQuery = Type.Object(
  { ...EvaluateOptions.properties, ...evaluateColumnFields, ...fileFields },
  closed("EvaluateQuery", "Options for a body of NDJSON, CSV or TSV. Lists repeat the key."),
);

export const CalibrateQuery = Type.Object(
  { ...CalibrateOptions.properties, model: modelIdField, ...calibrateColumnFields, ...fileFields },
  closed("CalibrateQuery", "Options for a body of NDJSON, CSV or TSV."),
);
