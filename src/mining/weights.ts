/**
 * The figures that weigh the miner's evidence. They were chosen on one half of a public English log, and on logs made
 * to catch look-alikes such as `shirt` and `skirt`. `npm run bench -- mining` measures the other half.
 */
export const WEIGHTS = {
  // What people mean.
  /** The share of a word's chance that the log decides. The lexicon and the catalogue have the rest. */
  logShare: 0.4,
  /** A word must have been seen this often before what follows it in the log counts for half. */
  pairPrior: 100,
  /** Queries have few of the little words that prose is full of, so no word's frequency counts above this. */
  commonestWord: 2e-4,
  /** The part of a spelling's frequency that is meant, if no dictionary has it. Short ones are mostly abbreviations. */
  attested: 0.05,
  attestedShort: 0.3,
  /** The same for a rare name, since lists of names are made from what people write. */
  rareName: 0.1,
  /**
   * The chance of meaning a spelling that nobody has seen is `unknown`, times `perLetter` for each letter, times the
   * chance of its letters to the power `look`.
   */
  unknown: 5e-5,
  perLetter: 0.77,
  look: 0.38,

  // How people err.
  /** The chance of an error at a character, and of leaving out an accent or an apostrophe on purpose. */
  errorRate: 0.005,
  bare: 0.1,
  /** The model's chances are raised to this power, since people's errors scatter more widely than a model's. */
  softening: 0.8,
  /** Any look-alike has at least this chance, times `perEdit` for each edit: people misremember names and endings. */
  anyError: 3e-4,
  perEdit: 0.45,

  // Two look-alikes in one log.
  /** How steeply a typo's chance falls as its count passes its source's, and the same for a habit of whole crowds. */
  rarity: 5,
  rarityOfHabit: 0.5,
  /** The power of the lexicon's and the model's say in which of the two is the typo. Counts are surer. */
  direction: 0.5,
  /** The chance that a sibling has a given word, beside that word's own chance. */
  sibling: 0.1,
  /** The chance that a sibling has a given look-alike that is an ordinary word, or another form of the same word. */
  lookAlike: 0.03,
  otherForm: 0.1,
  /** The same for a lone word that differs only in its marks. It outweighs the ease with which those are left out. */
  minimalPair: 1,
  /** Multiplies `lookAlike` where the catalogue has the other word and lacks this one. */
  besideCatalogue: 0.1,
  /** A word is ordinary from this frequency up. */
  ordinaryWord: 1e-6,
  /** From this Zipf up, a spelling is meant though no dictionary has it: `womens`. */
  widespreadZipf: 3.3,
  /** The most that a count alone may multiply the odds of a typo by. */
  mostCountOdds: 30,

  // A typo whose source nobody searched for. Each multiplies its odds.
  /** Times the share of the log's queries that are such typos. */
  absent: 2,
  /** For a spelling that is no word, and lacks only an accent. */
  absentAccent: 5,
  absentSpacing: 0.03,
  absentRealWord: 0.5,
  /** For each letter. A short name is near some word by chance, and a long one seldom is. */
  absentPerLetter: 1.4,
  /** For another last letter, which is how many brands are made: `babyz`. */
  absentEnding: 0.4,
  /** For a query that has a typo of its own in the log, as what people mean does. */
  absentSource: 0.1,
  /** For each further query that has the spelling, while the right one is rarer. */
  absentRepeat: 0.4,
  /** A query with this many times the mean count has half the odds, and they fall with the square. */
  popular: 10,
};
