/** A refusal of bad input. `message` names the field, item or line, what was wrong and what is allowed. */
export class KeyslipError extends Error {
  override readonly name = "KeyslipError";

  constructor(
    /** A stable, kebab-case name for the kind of refusal. */
    readonly code: string,
    message: string,
    /** The HTTP status that the service answers with. */
    readonly status: number = 400,
  ) {
    super(message);
  }
}
