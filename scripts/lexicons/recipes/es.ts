import type { Recipe } from "../recipe.js";

export const es: Recipe = {
  source: "language-es-es",
  dictionaries: ["es_ES", "es_MX", "es_AR"],
  extraLetters: "áéíñóúü",
  twoLetterWords: `ah al as ay da de dé di eh el él en es ex fe ha he id ir la le lo me mi mí ni no oh oí ok os se sé si sí
    su te té ti tu tú un uy va ve vi ya yo`,
  kept: "ok",
  dropped: "",
  placed: { 3: "a", 5: "y", 55: "o", 450: "e", 2000: "u" },
};
