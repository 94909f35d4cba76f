import { KeyslipError } from "../keyslip-error.js";
import { type Limits, limitExceeded } from "../limits.js";
import type { Located } from "./read-json.js";

/** The line of each value in a list that `collect` made. */
const linesOf = new WeakMap<object, (number | undefined)[]>();

/** Gathers what a reader yields, for operations that need it all at once. `check` is given each value's place. */
export async function collect<Value>(
  groups: AsyncIterable<Located<unknown>[]>,
  check: (value: unknown, place: string) => Value,
  limits: Limits,
): Promise<Value[]> {
  const values: Value[] = [];
  const lines: (number | undefined)[] = [];
  for await (const group of groups) {
    for (const { value, line } of group) {
      if (values.length >= limits.batchResults) throw limitExceeded(`Line ${line}`, "batchResults", limits);
      values.push(check(value, `line ${line}`));
      lines.push(line);
    }
  }
  linesOf.set(values, lines);
  return values;
}

/** Runs an operation. If the request was read from a file, a refusal names the line instead of `items[3]`. */
export function namingLines<Request, Answer>(
  operation: (request: Request, limits: Limits) => Answer,
  request: unknown,
  limits: Limits,
): Answer {
  try {
    return operation(request as Request, limits);
  } catch (error) {
    const { items, pairs } = Object(request);
    const lines = linesOf.get(items ?? pairs);
    if (!lines || !(error instanceof KeyslipError)) throw error;
    const message = error.message.replace(/\b(?:items|pairs)\[(\d+)\]/, (_, index) => `line ${lines[index]}`);
    throw new KeyslipError(error.code, message, error.status);
  }
}
