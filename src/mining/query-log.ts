import { KeyslipError } from "../keyslip-error.js";
import { type Limits, limitExceeded } from "../limits.js";
import { checkWellFormed } from "../schemas/checker.js";
import type { LogEntry } from "../schemas/mine.js";
import { byText, keyOf } from "./forms.js";
import { secondsOf } from "./read-time.js";

/** All the searches for one query. */
export interface Query {
  key: string;
  /** As it was most often written. */
  text: string;
  count: number;
  /** Clicks by result. */
  clicks?: Map<string, number>;
  /** How many of its searches belong to a session. */
  inSessions: number;
  /** The queries that came straight after it in a session, with no click between, and how often. */
  next?: Map<Query, number>;
}

/** A later search is a new thought, and no second try. */
const LONGEST_RETRY_SECONDS = 120;
const NO_CLICK = /^(|0|-|false|falso|falsch|faux|onwaar|ложь|no|nein|non|não|null|\\N|none|nil|undefined|nan|n\/a)$/i;
const SOME_CLICK = /^(true|verdadero|verdadeiro|wahr|vrai|vero|waar|истина|yes|s[iíì]|sim|ja|oui)$/i;

/** Adds up a log as it is read, so that memory goes with its different queries and its sessions. */
export class QueryLog {
  searches = 0;
  /** Whether any session has more than one search. */
  hasSessions = false;
  /** Whether clicks name results. In a log whose only click is `1`, it means yes. */
  hasResults = false;
  private entries = 0;
  private readonly byKey = new Map<string, Query>();
  /** Counts by written form, for the few queries that have more than one. */
  private readonly forms = new Map<Query, Map<string, number>>();
  private readonly sessionNumbers = new Map<string, number>();
  /** The searches that have a session, as columns. */
  private readonly steps = {
    session: [] as number[],
    time: [] as number[],
    query: [] as Query[],
    clicked: [] as boolean[],
  };

  constructor(
    private readonly language: string,
    private readonly limits: Limits,
  ) {}

  /** `place` names the entry in a refusal. Blank queries are left out. */
  add({ text, count = 1, session, time, clicked }: LogEntry, place: string): void {
    if (++this.entries > this.limits.logEntries) throw limitExceeded("The log", "logEntries", this.limits);
    checkWellFormed(text, place);
    const written = text.trim().replace(/\s+/g, " ");
    if (written === "" || count === 0) return;
    const query = this.queryFor(written, count);
    query.count += count;
    this.searches += count;
    if (!(this.searches <= Number.MAX_SAFE_INTEGER))
      throw new KeyslipError("invalid-value", `${place} has a count that is too large.`);

    const clicks = [clicked ?? []]
      .flat()
      .map((click) => String(click).trim())
      .filter((click) => !NO_CLICK.test(click));
    for (const result of clicks.filter((click) => !SOME_CLICK.test(click))) {
      query.clicks ??= new Map();
      query.clicks.set(result, (query.clicks.get(result) ?? 0) + count);
      this.hasResults ||= result !== "1";
    }
    if ((session ?? "") === "") return;
    const { sessionNumbers, steps } = this;
    const number = sessionNumbers.get(String(session)) ?? sessionNumbers.size;
    sessionNumbers.set(String(session), number);
    steps.session.push(number);
    steps.time.push(secondsOf(time ?? "", place));
    steps.query.push(query);
    steps.clicked.push(clicks.length > 0);
    query.inSessions++;
  }

  /** The different queries, in an order that does not depend on the log's. Call it once, when all are added. */
  finish(): Query[] {
    for (const [query, forms] of this.forms)
      [[query.text]] = [...forms].sort((one, other) => other[1] - one[1] || byText(other[0], one[0]));
    this.followSessions();
    const queries = [...this.byKey.values()].sort(
      (one, other) => other.count - one.count || byText(one.key, other.key),
    );
    if (!this.hasResults) for (const query of queries) query.clicks = undefined;
    return queries;
  }

  private queryFor(written: string, count: number): Query {
    const key = keyOf(written, this.language);
    let query = this.byKey.get(key);
    if (!query) {
      if (this.byKey.size >= this.limits.logQueries) throw limitExceeded("The log", "logQueries", this.limits);
      query = {
        key,
        text: key === written ? key : written,
        count: 0,
        inSessions: 0,
        clicks: undefined,
        next: undefined,
      };
      this.byKey.set(key, query);
    }
    if (written !== query.text && !this.forms.has(query)) this.forms.set(query, new Map([[query.text, query.count]]));
    const forms = this.forms.get(query);
    forms?.set(written, (forms.get(written) ?? 0) + count);
    return query;
  }

  private followSessions(): void {
    const { session, time, query, clicked } = this.steps;
    this.sessionNumbers.clear();
    // A missing time is NaN, which leaves the order to the log.
    const order = [...session.keys()].sort(
      (one, other) => session[one] - session[other] || time[one] - time[other] || one - other,
    );
    for (let place = 1; place < order.length; place++) {
      const [first, second] = [order[place - 1], order[place]];
      if (session[first] !== session[second]) continue;
      this.hasSessions = true;
      if (clicked[first] || query[first] === query[second] || time[second] - time[first] > LONGEST_RETRY_SECONDS)
        continue;
      const next = query[first].next ?? new Map<Query, number>();
      query[first].next = next.set(query[second], (next.get(query[second]) ?? 0) + 1);
    }
  }
}
