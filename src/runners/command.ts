import { quote } from "../wording.js";
import { converse, type Program } from "./converse.js";
import { bestCombinations, type Corrector, CorrectorError, isCorrection } from "./system.js";

/** Splitting on this leaves lines at even indexes and their breaks at odd ones. */
const LINE_BREAK = /(\r\n|\r|\n)/;

/** A line in, a line out. When `isRanked`, each line out is a JSON list. A text with line breaks goes as several lines. */
export function commandCorrector(program: Program, isRanked: boolean): Corrector {
  return async (texts, onProgress) => {
    const pieces = texts.map((text) => text.split(LINE_BREAK));
    const lines = pieces.flatMap((parts) => parts.filter((_, index) => index % 2 === 0));
    const answers: string[][] = [];
    const hear = (line: string) => {
      answers.push(isRanked ? readRanked(line, answers.length + 1) : [line]);
      return true;
    };
    await converse(program, { lines, hear, onProgress });

    let next = 0;
    return pieces.map((parts) => {
      const choices = parts.map((part, index) => (index % 2 === 0 ? answers[next++] : [part]));
      if (!isRanked) return choices.join("");
      if (choices.length === 1) return choices[0];
      return bestCombinations(choices.map((list, index) => (list.length > 0 ? list : [parts[index]])));
    });
  };
}

function readRanked(line: string, number: number): string[] {
  try {
    const answer: unknown = JSON.parse(line);
    if (isCorrection(answer)) return [answer].flat();
  } catch {
    // Refused below, like JSON of another shape.
  }
  throw new CorrectorError(`The corrector's line ${number}, ${quote(line)}, is not the JSON list that --ranked needs.`);
}
