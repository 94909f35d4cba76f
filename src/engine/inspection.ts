// What fitting needs to see inside the engine: slips as they are drawn or listed, and the names of their parameters.

export { CAPITALS_APART } from "./fingers/mechanisms/shift.js";
export { followUpFeatures, LONGER, REACHES } from "./fingers/sampling/bursts.js";
export type { Slip } from "./fingers/slip.js";
export { ANY_TYPE } from "./fingers/slip-table.js";
export { NO_LEXICON } from "./fingers/weighted-moves.js";
export { type Modifier, type Press, roleOf } from "./keystrokes/press.js";
export { gapFeaturesOf, gapKindOf, holdFeaturesOf } from "./keystrokes/rhythm.js";
export { parameterName } from "./parameters.js";
export { drawSlips } from "./place-errors.js";
export { taskAtRate } from "./task.js";
export type { Passage } from "./text/passage.js";
export { spellsAnotherWord } from "./words/real-word.js";
