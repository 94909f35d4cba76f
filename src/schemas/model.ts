import { type Static, Type } from "@sinclair/typebox";
import { closed } from "./building-blocks.js";

export const Model = Type.Object({ format: Type.Integer() }, closed("Model", "Parameters that the engine interprets."));
export type Model = Static<typeof Model>;
