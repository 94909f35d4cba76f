import { firstWhere } from "../../../first-where.js";
import type { Chance, Mistake } from "../../manifest/mistake.js";
import { keyOf, personOf } from "../../person/person.js";
import { ln } from "../../portable-math.js";
import { type Random, scramble, TWO_TO_THE_32 } from "../../random.js";
import type { Typing } from "../../stage.js";
import { type Passage, State } from "../../text/passage.js";
import { type Doubt, isMisspelt, type Recall, WORD_SALT } from "../method.js";
import { type Leaning, type Target, totalWeight } from "../target.js";

/** One target's tries. They come at random times, and its threshold is the time of the first that succeeds. */
interface Tries {
  target: Target;
  rate: number;
  /** Its own stream of numbers, and how many it has used. */
  key: number;
  drawn: number;
  /** When the next try comes, or the one that found `mistake` came. */
  time: number;
  left: number;
  mistake: Mistake | undefined;
}

/** A word that nothing will fit is given up after this many tries. Those of one type come from its list, and seldom fail. */
const [MOST_TRIES, MOST_TRIES_OF_A_TYPE] = [4000, 40];
/** All targets are tried up to one time, and then to a later one. Only speed depends on these two. */
const [MISSPELLINGS_A_ROUND, GROWTH] = [0.25, 1.3];
/** Misspellings of several changes are countless, so those below this share of the text's weight are not listed. */
const LEAST_LISTED = 4e-6;

// Hashing a counter needs no generator to be built for each word.
let [key, drawn] = [0, 0];
const random: Random = () =>
  (scramble(scramble((key + Math.imul(++drawn, 0x9e3779b9)) | 0) ^ key) >>> 0) / TWO_TO_THE_32;

const QUANTILES = 256;
const WAITS = Float64Array.from({ length: QUANTILES }, (_, index) => -ln(1 - index / QUANTILES));

/** An exponential number with a mean of 1. Interpolating is several times quicker than a portable logarithm. */
function nextWait(): number {
  const point = random() * QUANTILES;
  const index = point | 0;
  if (index === QUANTILES - 1) return WAITS[index] + nextWait();
  return WAITS[index] + (point - index) * (WAITS[index + 1] - WAITS[index]);
}

/** Finds thresholds without knowing the targets' weights, by trying each until a try succeeds. */
export class DrawnRecall implements Recall {
  private trying: Tries[] | undefined;
  /** Those that have found a misspelling, the latest first. */
  private readonly found: Tries[] = [];
  private reached = 0;
  private step = 0;
  private spareSites: number | undefined;

  constructor(
    private readonly typing: Typing,
    private readonly targets: readonly Target[],
    private readonly leaning: Leaning,
    private readonly isAnyone: boolean,
  ) {}

  next(limit: number): Doubt | undefined {
    const { found, typing } = this;
    this.trying ??= this.start(limit);
    for (;;) {
      const tries = found.pop();
      if (!tries) {
        if (this.reached >= limit || this.trying.length === 0) return undefined;
        this.tryFurther(this.trying, limit);
      } else if (tries.time >= limit) return undefined;
      else if (!isMisspelt(typing, tries.target)) {
        const { mistake, time } = tries;
        if (mistake && this.fits(mistake)) {
          if (this.spareSites !== undefined) this.spareSites -= extraSitesOf(mistake);
          return { mistake, threshold: time };
        }
        // The text does not allow the person's own misspelling, so they make the first after it that it does.
        do this.advance(tries);
        while (tries.mistake && !this.fits(tries.mistake));
        if (tries.mistake) found.splice(placeAmong(found, tries.time), 0, tries);
        else if (tries.left > 0) this.trying.push(tries);
      }
    }
  }

  weighAll(): { chances: Chance[]; total: number } {
    const { leaning, typing } = this;
    const least = LEAST_LISTED * totalWeight(this.targets, leaning);
    const chances: Chance[] = [];
    let total = 0;
    for (const target of this.targets) {
      const rate = rateOf(target, leaning);
      if (rate === 0 || isMisspelt(typing, target)) continue;
      let [listed, allowed] = [0, 0];
      for (const { mistake, probability } of target.list(leaning, least / rate)) {
        listed += probability;
        if (!typing.placed.accepts(mistake.changes)) continue;
        allowed += probability;
        chances.push({ mistake, probability: probability * rate });
      }
      // The text is taken to allow as large a share of the unlisted ones as of the rest.
      if (allowed > 0) total += rate * allowed * (1 + (target.unlisted?.(leaning, least / rate) ?? 0) / listed);
    }
    return { chances, total };
  }

  /** A misspelling may cover a whole word, but must leave a site for each error that is still to come. */
  private fits(mistake: Mistake): boolean {
    const { isPlanned, passage, placed, missing } = this.typing;
    if (!placed.accepts(mistake.changes)) return false;
    if (!isPlanned || missing <= 1) return true;
    this.spareSites ??= countSitesThatCanErr(passage) - missing;
    return extraSitesOf(mistake) <= Math.max(0, this.spareSites);
  }

  /** The targets whose first try comes before the limit. */
  private start(limit: number): Tries[] {
    const { typing, targets, isAnyone } = this;
    const ofPerson = isAnyone ? (typing.random() * TWO_TO_THE_32) | 0 : keyOf(personOf(typing.task, typing.seed));
    const left = this.leaning.type === undefined ? MOST_TRIES : MOST_TRIES_OF_A_TYPE;
    const trying: Tries[] = [];
    for (let index = 0; index < targets.length; index++) {
      const target = targets[index];
      const rate = rateOf(target, this.leaning);
      key = scramble((scramble((isAnyone ? index : target.hash) ^ WORD_SALT) + ofPerson) | 0);
      drawn = 0;
      const time = nextWait() / rate;
      if (time < limit) trying.push({ target, rate, key, drawn, time, left, mistake: undefined });
    }
    return trying;
  }

  private tryFurther(trying: Tries[], limit: number): void {
    this.step ||= MISSPELLINGS_A_ROUND / totalWeight(this.targets, this.leaning);
    this.reached = Math.min(limit, Math.max(this.reached + this.step, this.reached * GROWTH));
    let kept = 0;
    for (const tries of trying) {
      if (tries.time < this.reached) this.advance(tries);
      if (tries.mistake) this.found.push(tries);
      else if (tries.left > 0) trying[kept++] = tries;
    }
    trying.length = kept;
    if (this.found.length > 1) this.found.sort((one, other) => other.time - one.time);
  }

  /** Tries one target up to the time that all have reached, or until a try succeeds. */
  private advance(tries: Tries): void {
    const { target, rate } = tries;
    const { leaning, reached } = this;
    key = tries.key;
    drawn = tries.drawn;
    let time = tries.mistake ? tries.time + nextWait() / rate : tries.time;
    let mistake: Mistake | undefined;
    while (time < reached && tries.left-- > 0) {
      mistake = target.draw(leaning, random);
      if (mistake) break;
      time += nextWait() / rate;
    }
    tries.drawn = drawn;
    tries.time = time;
    tries.mistake = mistake;
  }
}

/** Where a time goes among tries that have the latest first. */
function placeAmong(found: readonly Tries[], time: number): number {
  return firstWhere(found, (tries) => tries.time <= time);
}

function extraSitesOf({ changes: [{ start, end }] }: Mistake): number {
  return end - start - 1;
}

function countSitesThatCanErr({ states, length }: Passage): number {
  let sites = 0;
  for (let site = 0; site < length; site++) if (states[site] <= State.initial) sites++;
  return sites;
}

function rateOf(target: Target, leaning: Leaning): number {
  return target.tries ? target.tries(leaning) : target.weight(leaning);
}
