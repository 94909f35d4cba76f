export const EXIT_STATUS = {
  done: 0,
  /** `keyslip eval` or `score` scored the system, and a gate failed. */
  gateFailed: 1,
  /** Bad input or usage: any KeyslipError. */
  badInput: 2,
  /** The system under test failed, or reading or writing did: any CommandFailure. */
  failure: 3,
} as const;

/** A failure that is not the input's fault. Its message is shown without a stack. */
export class CommandFailure extends Error {
  override readonly name: string = "CommandFailure";
}

/** What the system said, without its code and call: "no such file or directory". */
export function systemReason(error: unknown): string {
  const { message } = error as Error;
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
