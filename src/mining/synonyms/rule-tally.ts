import { differencesOf } from "../difference.js";
import { byText } from "../forms.js";

/** A mistyped query and its source, both as keys, with the share of mistyped traffic that it stands for. */
export interface Trial {
  typed: string;
  intended: string;
  share: number;
}

/** A query with only one rule's typo in it, and the words on either side of that, or "" where there is none to go by. */
export interface Example extends Trial {
  before: string;
  after: string;
}

export interface Rule {
  typed: string;
  intended: string;
  share: number;
  /** The heaviest queries that it would repair. */
  examples: Example[];
  /** Whether the spelling was also typed for something else, often enough to leave its meaning in doubt. */
  isContested?: boolean;
  /** Whether a real person made this typo. */
  isSeen?: boolean;
}

/** Another word is a rival for a spelling if it gives it at least this often, beside the rule's own word. */
export const RIVAL_ODDS = 0.1;
const MOST_EXAMPLES = 3;
/** A word, or words, between the marks round them. */
const BETWEEN_MARKS = /^([^\p{L}\p{N}]*)(.*?)([^\p{L}\p{M}\p{N}]*)$/su;

/** Adds up, for each mistyped word, the traffic that a rule for it would repair. */
export class RuleTally {
  /** By the spelling, a rule for each thing that it has stood for. */
  private readonly rules = new Map<string, Rule[]>();

  add(trial: Trial, isSeen = false): void {
    const differences = differencesOf(trial.typed, trial.intended);
    // A query with several typos is repaired only if each has a rule, which grows unlikely fast.
    const share = trial.share / (differences.length * differences.length);
    for (const difference of differences) {
      const [, opening, typed, closing] = BETWEEN_MARKS.exec(difference.typed) as string[];
      const [, ownOpening, intended, ownClosing] = BETWEEN_MARKS.exec(difference.intended) as string[];
      if (!typed || !intended || opening !== ownOpening || closing !== ownClosing || typed.split(" ").length > 2)
        continue;
      const rule = this.ruleFor(typed, intended);
      rule.share += share;
      rule.isSeen ||= isSeen;
      const example = rule.examples.find((known) => known.intended === trial.intended);
      if (example) example.share += share;
      else if (rule.examples.length < MOST_EXAMPLES) {
        const alone = ` ${trial.intended} `.replace(` ${difference.intended} `, () => ` ${difference.typed} `).trim();
        const [before, after] = [opening ? "" : difference.before, closing ? "" : difference.after];
        rule.examples = rule.examples.concat({ typed: alone, intended: trial.intended, share, before, after });
      }
    }
  }

  /** Best first. */
  ranked(): Rule[] {
    for (const rules of this.rules.values()) {
      const total = rules.reduce((sum, { share }) => sum + share, 0);
      for (const rule of rules) rule.isContested = total - rule.share >= RIVAL_ODDS * rule.share;
    }
    return [...this.rules.values()].flat().sort(bestFirst);
  }

  private ruleFor(typed: string, intended: string): Rule {
    const rules = this.rules.get(typed) ?? [];
    let rule = rules.find((known) => known.intended === intended);
    if (!rule) {
      rule = { typed, intended, share: 0, examples: [], isContested: false, isSeen: false };
      this.rules.set(typed, rules.concat(rule));
    }
    return rule;
  }
}

export function bestFirst(one: Rule, other: Rule): number {
  return other.share - one.share || byText(one.typed, other.typed) || byText(one.intended, other.intended);
}

/** A function that rewrites a query's key as an engine would with these rules: from the left, and two words before one. */
export function rewriterOf(rules: readonly { typed: string; intended: string }[]): (key: string) => string {
  const intendedFor = new Map(rules.map(({ typed, intended }) => [typed, intended]));
  const rewritten = (text: string): string | undefined => {
    const [, opening, typed, closing] = BETWEEN_MARKS.exec(text) as string[];
    return intendedFor.has(typed) ? opening + intendedFor.get(typed) + closing : undefined;
  };
  return (key) => {
    const words = key.split(" ");
    const parts: string[] = [];
    for (let at = 0; at < words.length; at++) {
      const both = at + 1 < words.length ? rewritten(`${words[at]} ${words[at + 1]}`) : undefined;
      parts.push(both ?? rewritten(words[at]) ?? words[at]);
      if (both) at++;
    }
    return parts.join(" ");
  };
}
