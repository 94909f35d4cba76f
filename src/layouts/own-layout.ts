import { compiledOnce } from "../compiled-once.js";
import type { OwnLayout } from "../schemas/own-layout.js";
import { assembleLayout, badLayout } from "./assemble-layout.js";
import { parseLanguageTag } from "./languages.js";
import { readBoards } from "./read-boards.js";
import { readRows } from "./read-rows.js";
import type { Layout } from "./types.js";

const KEPT_LAYOUTS = 16;
const BOARD_FIELDS = ["keyboard", "phone", "tablet", "swipe"] as const;
const ROW_FIELDS = ["rows", "shifted", "longPress", "deadKeys"] as const;

/** `path` is the option that holds the layout, for refusals. The layout must already fit its schema. */
export function readLayout(layout: OwnLayout, id: string, path: string): Layout {
  const [board, rowField] = [BOARD_FIELDS, ROW_FIELDS].map((fields) => fields.find((field) => field in layout));
  if (board && rowField) throw badLayout(`${path} has both ${rowField} and ${board}. Send rows or boards.`);
  const language = parseLanguageTag(layout.language ?? "en").tag;
  const boards = layout.rows ? readRows(layout, path) : readBoards(layout, path);
  return assembleLayout({ id, name: layout.name ?? id, language }, boards, path);
}

const compilerFor = (option: string) =>
  compiledOnce(KEPT_LAYOUTS, (layout: OwnLayout, id) => readLayout(layout, id, option));

/** For each option that takes a user's layout, the function that compiles it. */
export const OWN_LAYOUT = { layout: compilerFor("layout"), activeLayout: compilerFor("activeLayout") };
