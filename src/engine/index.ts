// What the rest of the program may use of the engine. Fitting also has inspection.ts.

export { DEVICE_MECHANISMS, type DeviceMechanisms } from "./fingers/device-mechanisms.js";
export { NOTICING } from "./fingers/noticing.js";
export { BURST } from "./fingers/sampling/bursts.js";
export { keystrokesOf, mendingChoiceOf } from "./keystrokes/keystrokes.js";
export { likelyTypos } from "./likely-typos.js";
export { type Mistyping, mistype } from "./mistype.js";
export { Protector } from "./protection/protector.js";
export { deriveSeed, seedOf } from "./seeds.js";
export type { TypistChoice } from "./setup.js";
export type { StageFactory } from "./stage.js";
export type { Task } from "./task.js";
export { Typist } from "./typist.js";
