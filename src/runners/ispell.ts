import { quote } from "../wording.js";
import { converse, type Program } from "./converse.js";
import { bestCombinations, type Corrector, CorrectorError } from "./system.js";

interface Misspelling {
  word: string;
  /** Counted from the `^`, in characters or in bytes: programs and versions differ. */
  offset: number;
  suggestions: string[];
}

// hunspell takes a line of over 8,191 bytes for several, so text goes in pieces that end between words where they can.
// Control characters stay behind: some would end the line.
const PIECE = /[^\p{Cc}]{1,500}(?![^\s\p{Cc}])|[^\p{Cc}]{1,500}/gu;
const WITH_SUGGESTIONS = /^[&?] (\S+) \d+ (\d+): (.*)$/;
/** The word is right, or is wrong with no suggestion: either way it stays. */
const WITHOUT_SUGGESTIONS = /^[*+#-]( |$)/;

/** A program that speaks the ispell pipe protocol, such as `aspell -a`. Its suggestions make a ranked list of texts. */
export function ispellCorrector(program: Program): Corrector {
  return async (texts, onProgress) => {
    const pieces = texts.map((text) => [...text.matchAll(PIECE)]);
    // The caret makes the rest of the line text, even if it starts like a command.
    const lines = pieces.flat().map(([piece]) => `^${piece}`);
    const answers: Misspelling[][] = [[]];
    let hasGreeted = false;
    const hear = (line: string) => {
      if (!hasGreeted) {
        hasGreeted = line.startsWith("@(#)");
        if (!hasGreeted) throw notIspell(line);
        return false;
      }
      if (line === "") answers.push([]);
      else if (!WITHOUT_SUGGESTIONS.test(line)) answers[answers.length - 1].push(readMisspelling(line));
      return line === "";
    };
    await converse(program, { lines, hear, onProgress });

    let next = 0;
    return texts.map((text, index) => {
      const parts: string[][] = [];
      let copied = 0;
      for (const { 0: piece, index: pieceStart } of pieces[index]) {
        for (const misspelling of answers[next++]) {
          const start = pieceStart + find(misspelling, piece, Math.max(0, copied - pieceStart));
          parts.push([text.slice(copied, start)], misspelling.suggestions);
          copied = start + misspelling.word.length;
        }
      }
      return bestCombinations([...parts, [text.slice(copied)]]);
    });
  };
}

function readMisspelling(line: string): Misspelling {
  const match = WITH_SUGGESTIONS.exec(line);
  if (!match) throw notIspell(line);
  return { word: match[1], offset: Number(match[2]), suggestions: match[3].split(", ") };
}

function notIspell(line: string): CorrectorError {
  return new CorrectorError(
    `The corrector wrote ${quote(line)}, which is not the ispell pipe protocol. aspell and hunspell speak it when given -a.`,
  );
}

/** The occurrence of the word, at or after `from`, that is nearest to the reported offset in either unit. */
function find({ word, offset }: Misspelling, piece: string, from: number): number {
  let nearest = -1;
  let least = Infinity;
  for (let start = piece.indexOf(word, from); start >= 0; start = piece.indexOf(word, start + 1)) {
    const before = `^${piece.slice(0, start)}`;
    const distance = Math.min(Math.abs([...before].length - offset), Math.abs(Buffer.byteLength(before) - offset));
    if (distance < least) [nearest, least] = [start, distance];
  }
  if (nearest >= 0) return nearest;
  throw new CorrectorError(
    `The corrector flagged ${quote(word)}, which is not in the line that it was sent. Check that it reads and writes UTF-8.`,
  );
}
