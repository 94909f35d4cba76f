// What fitting needs to see inside the engine: slips as they are drawn or listed, and the names of their parameters.

export { Corrector } from "./autocorrect/corrector.js";
export { swipeDecoderOf } from "./devices/swipe/swipe-decoder.js";
export { cuesOfMisreading, MISREADING } from "./fingers/mechanisms/like-word-swipe.js";
export { CAPITALS_APART } from "./fingers/mechanisms/shift.js";
export { CUES as NOTICING_CUES } from "./fingers/noticing.js";
export { BETWEEN_SENTENCES } from "./fingers/refinements.js";
export { followUpFeatures, LONGER, REACHES, totalOf } from "./fingers/sampling/bursts.js";
export type { Slip } from "./fingers/slip.js";
export { SlipParameters } from "./fingers/slip-parameters.js";
export { ANY_TYPE, NO_LEXICON } from "./fingers/slip-table.js";
export { type Modifier, type Press, roleOf } from "./keystrokes/press.js";
export { gapFeaturesOf, gapKindOf, holdFeaturesOf } from "./keystrokes/rhythm.js";
export { typedTextOf } from "./manifest/mistake.js";
export { parameterName } from "./parameters.js";
export { habitSharesOf } from "./person/habit-draw.js";
export { STYLE_HABITS } from "./person/habit-stage.js";
export { clumsinessOf } from "./person/rates.js";
export { Trait } from "./person/traits.js";
export type { Setup } from "./setup.js";
export { differenceOf } from "./spelling/difference.js";
export * as drawn from "./spelling/drawn/index.js";
export { ANOTHER_CHANGE, ANY_FAMILY, ASPECTS, Aspect, FAMILY, USUAL_ODDS } from "./spelling/families.js";
export { weighMisspellings } from "./spelling/find-targets.js";
export { spellingLayersFor } from "./spelling/layers.js";
export { applyEdits, type Edit as SpellingEdit, ruleParameters } from "./spelling/rules.js";
export { CUES, editCues, pairCues, rankOfResult, wordCues } from "./spelling/weighed/cues.js";
export { Editor, mostChangesIn, takesMoreChanges } from "./spelling/weighed/edits.js";
export {
  anotherChangeParameters,
  cueParameters,
  neighborParameters,
} from "./spelling/weighed/spelling-weights.js";
export { isSpellable, Word } from "./spelling/weighed/word.js";
export { taskAtRate } from "./task.js";
export { inCaseOf } from "./text/capitals.js";
export type { Passage } from "./text/passage.js";
export { drawSlips } from "./text-typing.js";
export type { WordIndex } from "./words/word-index.js";
export { spellsAnotherWord } from "./words/word-index.js";
