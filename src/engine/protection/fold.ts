const NON_ASCII = /[\u0080-\uffff]/;
const CHUNK = /.{1,128}/gsu;

/** NFD, in chunks, as the runtime takes quadratic time to sort a long run of combining marks. */
export function decompose(text: string): string {
  return text.length <= 128 ? text.normalize("NFD") : text.replace(CHUNK, (chunk) => chunk.normalize("NFD"));
}

/** The capitals from `first` to `last`, at every `step`, have their small letters `shift` further on. */
const CAPITALS: [first: number, last: number, step: number, shift: number][] = [
  [0x41, 0x5a, 1, 0x20],
  [0xc0, 0xd6, 1, 0x20],
  [0xd8, 0xde, 1, 0x20],
  [0x100, 0x136, 2, 1],
  [0x139, 0x147, 2, 1],
  [0x14a, 0x176, 2, 1],
  [0x391, 0x3a9, 1, 0x20],
  [0x400, 0x40f, 1, 0x50],
  [0x410, 0x42f, 1, 0x20],
  [0x460, 0x480, 2, 1],
  [0x48a, 0x4be, 2, 1],
  [0x4c1, 0x4cd, 2, 1],
  [0x4d0, 0x52e, 2, 1],
];

const FOLDED = new Map(Object.entries({ ß: "ss", ẞ: "ss", ς: "σ", ı: "i", Ə: "ə" }));
for (const [first, last, step, shift] of CAPITALS) {
  for (let code = first; code <= last; code += step) {
    FOLDED.set(String.fromCharCode(code), String.fromCharCode(code + shift));
  }
}

/** One spelling for a word in any case, composed or not. The four Turkish forms of i count as one. */
export function fold(word: string): string {
  if (!NON_ASCII.test(word)) return word.toLowerCase();
  let folded = "";
  for (const character of decompose(word)) folded += FOLDED.get(character) ?? character;
  return folded.replaceAll("i\u0307", "i");
}
