/** One answer, or several with the best first. An empty list is no answer. */
export type Answer = string | string[];

/** A user's system. It answers every text, in order, as the answers come. `texts` may be read more than once. */
export type System = (texts: Iterable<string>) => AsyncIterable<Answer>;

/** What a system is for: putting a text right, or finding values for it, as a search engine or a classifier does. */
export type Purpose = "correcting" | "finding";

/** The system did not answer properly, so there is no score. The message lacks its subject: "hung after…". */
export class SystemError extends Error {
  override readonly name = "SystemError";
}

/** An answer of more bytes than this is a runaway. */
export const LONGEST_ANSWER_BYTES = 16 * 1024 * 1024;
