import type { Recipe } from "../recipe.js";

export const en: Recipe = {
  source: "language-en",
  dictionaries: ["en_US", "en_GB"],
  extraLetters: "é",
  twoLetterWords:
    "ah am an as at ax be by do eh ex go ha he hi if in is it me my no of oh ok on or ox so to tv uh um up us we",
  kept: `ok tv monday tuesday wednesday thursday friday saturday sunday january february march april may june july august
    september october november december christmas easter english spanish french german italian portuguese russian chinese
    japanese korean arabic greek dutch irish british american americans european african asian indian mexican canadian`,
  dropped: "",
  placed: {
    0: "i",
    3: "a",
    14: "it's i'm",
    24: "don't",
    38: "that's you're",
    70: "can't i'll",
    90: "he's didn't what's i've",
    115: "we're there's let's",
    170: "she's they're doesn't won't i'd",
    220: "isn't we'll you've wasn't",
    280: "you'll wouldn't we've",
    330: "couldn't haven't you'd who's",
    470: "aren't where's here's ain't",
    560: "shouldn't he'll",
    650: "weren't they'll ma'am he'd it'll",
    760: "hasn't they've we'd how's",
    1100: "hadn't she'll she'd they'd won",
    1600: "would've should've could've must've that'll o'clock",
    2200: "everyone's everything's someone's something's everybody's nobody's who'd it'd",
    3000: "mustn't there'll that'd y'all might've when's who'll",
    7000: "needn't haven",
    9000: "shan't",
    20000: "don",
  },
};
