// What the rest of the program may use of the engine. Fitting also has inspection.ts.

export { type DecodeOptions, Decoder, type Reading } from "./decoder/decoder.js";
export { Dictionary, dictionaryOf } from "./decoder/dictionary.js";
export { ErrorChances, type ErrorRates } from "./decoder/error-chances.js";
export { MECHANISM_SETS } from "./fingers/device-mechanisms.js";
export { causeOf } from "./fingers/mechanism.js";
export { NOTICING } from "./fingers/noticing.js";
export { BURST } from "./fingers/sampling/bursts.js";
export { type KeystrokeOptions, keystrokesOf, mendingChoiceOf } from "./keystrokes/keystrokes.js";
export { likelyTypos } from "./likely-typos.js";
export { type Mistyping, mistype } from "./mistype.js";
export { usualRateOf } from "./person/rates.js";
export { findEntityMarks } from "./protection/keep-shape.js";
export { Protector } from "./protection/protector.js";
export { deriveSeed, seedOf } from "./seeds.js";
export type { TypistChoice } from "./setup.js";
export { SPELLING_GROUPS } from "./spelling/layers.js";
export { STAGES } from "./stages.js";
export { type Task, taskOf } from "./task.js";
export { Typist } from "./typist.js";
export { PhraseList } from "./words/phrase-list.js";
