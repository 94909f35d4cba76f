import { destination, type Logger, pino } from "pino";

const MOST_UNWRITTEN_BYTES = 8 * 1024 * 1024;

/** JSON lines on standard output. If nobody reads it, lines are dropped rather than requests stalled. */
export function createLogger(level: string): Logger {
  return pino({ level }, destination({ sync: false, maxLength: MOST_UNWRITTEN_BYTES }));
}

/** What can be logged of an error: all but its message, which may quote a user's text. */
export function describeFailure(error: unknown): { type: string; code?: string; frames: string[] } {
  if (!(error instanceof Error)) return { type: typeof error, frames: [] };
  const { name, code, message, stack = "" } = error as NodeJS.ErrnoException;
  const afterMessage = stack.includes(message) ? stack.slice(stack.lastIndexOf(`: ${message}`) + message.length) : "";
  return { type: name, code, frames: afterMessage.match(/(?<=\n {4}at ).*/g) ?? [] };
}
