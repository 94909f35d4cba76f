import { type Language, language, words } from "./language.js";

type Sentences = Record<string, Record<Language, string> | undefined>;

/** Errors in which the fingers did as they were told. */
const SPELLINGS: Sentences = {
  apostrophe: {
    en: "The writer was unsure whether the word has an apostrophe, or where.",
    es: "Quien escribía dudó de si la palabra lleva apóstrofo, o dónde.",
  },
  compound: {
    en: "The writer was unsure whether this is one word or two.",
    es: "Quien escribía dudó de si va junto o separado.",
  },
  "double-letter": {
    en: "The writer was unsure whether the letter is single or double.",
    es: "Quien escribía dudó de si la letra es simple o doble.",
  },
  habit: { en: "This person always writes it this way.", es: "Esta persona siempre lo escribe así." },
  "half-remembered": {
    en: "The writer only half remembered how the word is spelt.",
    es: "Quien escribía solo recordaba a medias cómo se escribe la palabra.",
  },
  homophone: {
    en: "The word was taken for another that sounds the same.",
    es: "La palabra se confundió con otra que suena igual.",
  },
  "learnt-rule": {
    en: "This misspelling follows a rule that was learnt from your own typos.",
    es: "Esta falta sigue una regla aprendida de tus propias erratas.",
  },
  listed: { en: "This misspelling is from your own list.", es: "Esta falta viene de tu propia lista." },
  "silent-letter": {
    en: "The writer was unsure of a letter that is not pronounced.",
    es: "Quien escribía dudó de una letra que no se pronuncia.",
  },
  "sound-alike": {
    en: "The word was spelt by ear, with other letters that sound the same.",
    es: "La palabra se escribió de oído, con otras letras que suenan igual.",
  },
  "unsure-accent": {
    en: "The writer was unsure whether the word has an accent, or where.",
    es: "Quien escribía dudó de si la palabra lleva tilde, o dónde.",
  },
  "word-form": {
    en: "The writer built this form of the word by a rule that does not apply to it.",
    es: "Quien escribía formó la palabra con una regla que no le corresponde.",
  },
};

const SLIPS: Sentences = {
  "accent-added": {
    en: "The word was given an accent that it does not have.",
    es: "La palabra recibió una tilde que no lleva.",
  },
  "accent-changed": {
    en: "The letter got the wrong accent, from the next accent key or the next place in the pop-up.",
    es: "La letra salió con otro acento: el de la tecla de al lado o el siguiente del menú.",
  },
  "accent-dropped": {
    en: "The extra keystroke or long press that makes the accent was left out.",
    es: "Faltó la tecla o la pulsación larga que pone la tilde.",
  },
  "accent-moved": {
    en: "The accent landed on another vowel of the word.",
    es: "La tilde cayó en otra vocal de la palabra.",
  },
  "backspace-hit": {
    en: "The tap landed on Backspace, which lost this letter and the one beside it.",
    es: "El toque cayó en Retroceso, y se perdieron esta letra y la de al lado.",
  },
  "borrowed-letter": {
    en: "A letter from nearby in the text crept in here too.",
    es: "Se coló una letra que aparece cerca en el texto.",
  },
  "caps-lock": { en: "Caps Lock was on by mistake.", es: "El Bloq Mayús estaba puesto por error." },
  "common-word": {
    en: "Habit took over: a common word that looks alike, or does the same job, came out instead.",
    es: "Pudo la costumbre: salió una palabra común que se le parece o cumple la misma función.",
  },
  "dead-key": {
    en: "The accent key and its letter failed to combine, so the accent stands alone.",
    es: "La tilde y su letra no llegaron a unirse, y la tilde quedó suelta.",
  },
  "double-tap": { en: "The screen took one tap for two.", es: "La pantalla contó un toque como dos." },
  "dropped-word": { en: "A short, common word was skipped.", es: "Se saltó una palabra corta y común." },
  "enter-reach": {
    en: "The little finger clipped a key on its way to Enter.",
    es: "El meñique rozó una tecla de camino a Intro.",
  },
  "hand-drift": {
    en: "The hand drifted on the glass, so several taps missed the same way.",
    es: "La mano se desvió sobre el cristal, y varios toques fallaron hacia el mismo lado.",
  },
  "hand-race": {
    en: "The next key went down first, as it often does when it is the other hand's.",
    es: "La tecla siguiente se adelantó, como suele pasar cuando es de la otra mano.",
  },
  "hand-shift": {
    en: "A hand sat one key off, so several letters missed the same way.",
    es: "Una mano estaba corrida una tecla, y varias letras fallaron hacia el mismo lado.",
  },
  "key-bounce": { en: "The key registered twice.", es: "La tecla se marcó dos veces." },
  "letter-exchange": {
    en: "Two letters of the word traded places, across the ones between them.",
    es: "Dos letras de la palabra se intercambiaron, saltando las de en medio.",
  },
  "mirror-key": {
    en: "The right movement was made by the wrong hand.",
    es: "El movimiento era el correcto, pero lo hizo la otra mano.",
  },
  "misread-swipe": {
    en: "The keyboard read the stroke as another word, whose path is similar or the same.",
    es: "El teclado leyó el trazo como otra palabra de recorrido igual o parecido.",
  },
  "missed-key": { en: "The key was not pressed, or not far enough.", es: "La tecla no se pulsó, o no llegó al fondo." },
  "missed-tap": {
    en: "The tap was skipped, or too light to register.",
    es: "El toque no se dio, o fue demasiado suave.",
  },
  "moved-letter": {
    en: "A letter came two or three places early or late.",
    es: "Una letra se adelantó o se retrasó dos o tres posiciones.",
  },
  "neighbor-key": {
    en: "The finger landed on a key next to the intended one.",
    es: "El dedo cayó en la tecla de al lado.",
  },
  random: {
    en: "A letter picked at random. Where the keys lie plays no part.",
    es: "Una letra elegida al azar, sin tener en cuenta dónde están las teclas.",
  },
  "repeated-letters": {
    en: "The typist lost their place and typed two letters again.",
    es: "Quien escribía perdió el hilo y repitió dos letras.",
  },
  "resting-finger": {
    en: "A finger resting on the glass typed the key beneath it.",
    es: "Un dedo apoyado en el cristal pulsó la tecla que tenía debajo.",
  },
  "shift-early": {
    en: "Shift went down for a letter that did not need it.",
    es: "Se pulsó Mayús en una letra que no lo necesitaba.",
  },
  "shift-held": {
    en: "Shift was still down from the letter before.",
    es: "Mayús seguía pulsada desde la letra anterior.",
  },
  "shift-hit": {
    en: "The tap landed on Shift, which lost one letter and made the next a capital.",
    es: "El toque cayó en Mayús: se perdió una letra y la siguiente salió en mayúscula.",
  },
  "shift-missed": {
    en: "Shift was not pressed, or was let go too soon.",
    es: "No se pulsó Mayús, o se soltó antes de tiempo.",
  },
  "skipped-letters": { en: "The typist jumped ahead in the word.", es: "Quien escribía se saltó parte de la palabra." },
  "space-doubled": { en: "The space bar registered twice.", es: "La barra espaciadora se marcó dos veces." },
  "space-early": {
    en: "The thumb reached the space bar before the word's last letter.",
    es: "El pulgar llegó a la barra espaciadora antes de la última letra de la palabra.",
  },
  "space-late": {
    en: "The next word's first letter came before the space.",
    es: "La primera letra de la palabra siguiente se adelantó al espacio.",
  },
  "space-missed": { en: "The space bar was missed.", es: "No se llegó a pulsar la barra espaciadora." },
  "space-stray": {
    en: "The thumb came down on the space bar where no space belongs.",
    es: "El pulgar cayó en la barra espaciadora donde no iba un espacio.",
  },
  "stray-key": { en: "An extra key was pressed.", es: "Se pulsó una tecla de más." },
  "two-keys": {
    en: "The finger landed between two keys and pressed both.",
    es: "El dedo cayó entre dos teclas y pulsó las dos.",
  },
  "word-ending": {
    en: "The right word came out with the wrong ending.",
    es: "Salió la palabra correcta con otra terminación.",
  },
  "wrong-double": {
    en: "The typist knew that the word has a double letter, and doubled the wrong one.",
    es: "Quien escribía sabía que la palabra tiene una letra doble, pero dobló otra.",
  },
  "wrong-layout": {
    en: "Another layout was switched on, so the right keys gave other characters.",
    es: "Estaba activa otra distribución, y las teclas correctas dieron otros caracteres.",
  },
  "wrong-letter": {
    en: "Another letter came to mind, most often a common one or one that sounds alike.",
    es: "Vino a la cabeza otra letra, casi siempre una muy común o que suena parecido.",
  },
  "wrong-level": {
    en: "The key was right, but Shift or AltGr was not.",
    es: "La tecla era la correcta, pero falló Mayús o AltGr.",
  },
  "wrong-mark": {
    en: "One punctuation mark was taken for a similar one.",
    es: "Se confundió un signo de puntuación con otro parecido.",
  },
  "wrong-vowel": {
    en: "One vowel stood in for another, as when a word is spelt by its sound.",
    es: "Una vocal ocupó el lugar de otra, como al escribir de oído.",
  },
};

export function isSpelling(cause: string): boolean {
  return cause in SPELLINGS;
}

/** A cause in plain words. The set is open, so a newer model may have one that is not listed. */
export function explainCause(cause: string): string {
  return (SPELLINGS[cause] ?? SLIPS[cause])?.[language] ?? words.unknownCause(cause.replaceAll("-", " "));
}
