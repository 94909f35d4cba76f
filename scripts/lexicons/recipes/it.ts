import type { Recipe } from "../recipe.js";

export const it: Recipe = {
  source: "language-it",
  dictionaries: ["it_IT"],
  extraLetters: "àèéìòù",
  twoLetterWords: `ad ah ai al ce ci da dà di do ed eh ex fa fu ha ho il in io la là le li lì lo ma me mi ne né no oh ok re sa
    se sé si sì so su te tè ti tu un va ve vi`,
  kept: "ok",
  dropped: "",
  placed: {
    2: "e è",
    5: "a",
    22: "i",
    50: "c'è",
    75: "o",
    120: "l'ho po'",
    200: "l'ha d'accordo cos'è dov'è",
    350: "c'era l'hai un'altra com'è",
    600: "anch'io l'uomo l'ultima l'altro l'unica l'unico l'ora",
    1000: "un'ora c'erano l'hanno l'altra l'ultimo l'amore qualcos'altro un'idea l'abbiamo cos'hai l'avevo",
    2000: "nient'altro mezz'ora quest'anno d'oro d'amore cos'altro",
  },
  elisions: "l' un' dell' all' nell'",
};
