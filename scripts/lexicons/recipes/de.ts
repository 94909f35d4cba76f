import type { Recipe } from "../recipe.js";

export const de: Recipe = {
  source: "language-de",
  dictionaries: ["de_DE"],
  extraLetters: "äöüßé",
  capitalizesNouns: true,
  twoLetterWords: "ab ah am an aß da du eh ei er es hi im in ja je na ob oh ok öl so tu um wo zu",
  kept: "ok",
  dropped: "",
  placed: { 400: "geht's gibt's", 1000: "war's wie's hab's", 2500: "wär's ist's wenn's mach's tut's" },
};
