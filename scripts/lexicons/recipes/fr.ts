import type { Recipe } from "../recipe.js";

export const fr: Recipe = {
  source: "language-fr",
  dictionaries: ["fr_FR"],
  extraLetters: "àâçéèêëîïôùûüœ",
  twoLetterWords: `ah ai an as au bu ça ce de dé du dû eh en es et eu ex hé il je la là le lu ma me mi ne né ni nu oh ok on or
    os ou où pu ri sa se si su ta te tu un va vu`,
  kept: "ok",
  dropped: "aujourd quelqu jusqu lorsqu puisqu quoiqu",
  placed: {
    9: "à c'est a",
    30: "j'ai y",
    55: "qu'il n'est",
    100: "d'accord qu'on c'était n'ai s'il d'un n'a",
    160: "quelqu'un l'ai d'une m'a qu'est qu'elle n'y",
    250: "j'en d'être l'a qu'ils j'étais j'avais t'as",
    400: "aujourd'hui s'est t'ai j'aime l'air jusqu'à t'es n'as l'argent d'autre d'avoir qu'un n'était",
    600: "j'espère l'heure l'homme t'aime d'abord t'en m'en j'aurais l'autre n'importe n'êtes n'avez t'a l'as",
    900: "l'eau d'autres d'ici qu'une j'y j'aimerais l'école s'en l'amour n'es qu'à d'ailleurs j'adore n'ont",
    1500: "s'ils jusqu'au jusqu'ici lorsqu'il qu'elles d'où d'habitude",
    6000: "lorsqu'on lorsqu'elle puisqu'il jusqu'en quelqu'une",
  },
  elisions: "l' d' j' n' s' m' t' qu'",
};
