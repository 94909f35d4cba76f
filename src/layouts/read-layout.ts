import type { OwnLayout } from "../schemas/own-layout.js";
import { quote } from "../wording.js";
import { assembleLayout, badLayout } from "./assemble-layout.js";
import { isLanguageTag, parseLanguageTag } from "./languages.js";
import { readBoards } from "./read-boards.js";
import { readRows } from "./read-rows.js";
import type { Layout } from "./types.js";

export const BOARD_FIELDS = ["keyboard", "phone", "tablet", "swipe"] as const;
const ROW_FIELDS = ["rows", "shifted", "longPress", "deadKeys"] as const;

/** `path` is the option that holds the layout, for refusals. The layout must already fit its schema. */
export function readLayout(layout: OwnLayout, id: string, path: string): Layout {
  const [board, rowField] = [BOARD_FIELDS, ROW_FIELDS].map((fields) => fields.find((field) => field in layout));
  if (board && rowField) throw badLayout(`${path} has both ${rowField} and ${board}. Send rows or boards.`);
  const { language = "en", name = id } = layout;
  if (!isLanguageTag(language)) {
    throw badLayout(`${path}.language must be a language tag, such as "en" or "es-MX", not ${quote(language)}.`);
  }
  const boards = layout.rows ? readRows(layout, path) : readBoards(layout, path);
  return assembleLayout({ id, name, language: parseLanguageTag(language).tag }, boards, path);
}
