import type { ItemId } from "../../schemas/batch.js";
import type { Difficulty } from "../../schemas/report-parts.js";
import type { Device } from "../../vocabulary.js";
import type { LocatedError } from "../corrections/locate-errors.js";

/** A text with errors, and the system's answer to it. */
export interface Attempt {
  text: string;
  errors: readonly LocatedError[];
  answer: string[];
}

export interface AnsweredItem extends Attempt {
  id: ItemId;
  variant: number | undefined;
  device: Device | undefined;
  original: string;
  difficulty: Difficulty[];
  wanted: string[];
  cleanAnswer: string[] | undefined;
  weight: number;
  /** The fewest of its errors that still lose it, where that is known. */
  shrunk: Attempt | undefined;
}
