// Requests for bench/memory.ts. Each is made when it is sent, as together they would fill the benchmark's own memory.
import { gzipSync } from "node:zlib";
import { DEVICES, PROFILES } from "../../dist/vocabulary.js";
import { prose, SENTENCE } from "./measure.js";

export type Call = [path: string, body: unknown, headers?: Record<string, string>];
/** Each entry makes the calls that are sent at once. `bodyBytes` is the service's limit on a body. */
type Calls = Record<string, (bodyBytes: number) => Call[]>;

const LANGUAGES = ["en", "es", "de", "fr", "it", "pt"];
const CSV = { "content-type": "text/csv", accept: "text/csv" };
const times = <Value>(length: number, make: (index: number) => Value): Value[] =>
  Array.from({ length }, (_, index) => make(index));
const sentences = (count: number): string[] => times(count, (index) => `${SENTENCE} ${index}`);
const pairs = (count: number) =>
  sentences(count).map((original) => ({ original, text: original.replace("ck", "kc"), corrected: original }));
/** As many items of 250 characters as fit in a body. */
const filling = (bytes: number, text = prose(250)) =>
  times(Math.min(200_000, Math.floor(bytes / (Buffer.byteLength(text) + 26))), (id) => ({ id, text }));

/** These must succeed. */
export const ORDINARY: Calls = {
  "/typo on every device": () => DEVICES.map((device) => ["/typo", { text: SENTENCE, device }]),
  "/typo on every device, in Spanish": () =>
    DEVICES.map((device) => ["/typo", { text: "¿Qué día vendrá el niño?", language: "es", device }]),
  "a swipe in every language": () =>
    LANGUAGES.map((language) => ["/typo", { text: SENTENCE, device: "swipe", language }]),
  "10,000 sentences": () => [["/batch", { items: sentences(10_000) }]],
  "10,000 swiped sentences": () => [["/batch", { items: sentences(10_000), device: "swipe" }]],
  "a table of 10,000 rows": () => [["/batch", `text\n${sentences(10_000).join("\n")}\n`, CSV]],
  "scoring 10,000 corrections": () => [["/evaluate", { items: pairs(10_000) }]],
  "calibrating on 200 pairs": () => [
    ["/calibrate", { pairs: pairs(200).map(({ original, text }) => ({ intended: original, typed: text })) }],
  ],
};

/** These may be refused, with a problem document that names a setting. */
export const LARGE: Calls = {
  "49 combinations of options": () => {
    const options = LANGUAGES.flatMap((language) =>
      DEVICES.flatMap((device) => PROFILES.map((profile) => ({ language, device, profile }))),
    );
    return [["/batch", { items: times(245, (index) => ({ text: SENTENCE, ...options[index % 49] })) }]];
  },
  "four /likely on 1,000 characters": () => times(4, () => ["/likely", { text: prose(1000) }]),
  "/likely with limit 1,000,000": () => [["/likely", { text: prose(1000), limit: 1_000_000 }]],
  "200,000 distinct swipes": () => [
    ["/batch", { items: [SENTENCE], device: "swipe", variants: 200_000, distinct: true }],
  ],
  "the longest text": () => [["/typo", { text: prose(1_000_000) }]],
  "an error in every character": () => [["/typo", { text: prose(500_000), rate: 1, explain: true }]],
  "the largest batch": (bytes) => [["/batch", { items: filling(bytes), count: 10 }]],
  "the largest batch, beyond Latin-1": (bytes) => [["/batch", { items: filling(bytes, `${prose(290)}€`) }]],
  "four large batches at once": (bytes) => times(4, () => ["/batch", { items: filling(bytes / 4) }]),
  "the largest table": (bytes) => [["/batch", `text\n${`${prose(330)}\n`.repeat(bytes / 340)}`, CSV]],
  "a body of empty objects": (bytes) => [["/batch", `{"items":[${"{},".repeat(bytes / 3 - 10)}{}]}`]],
  "a body that is one string": (bytes) => [["/typo", { text: `€${prose(bytes - 20)}` }]],
  "gzip bombs": () => {
    const bomb = gzipSync(Buffer.alloc(70_000_000));
    return times(4, () => ["/batch", bomb, { "content-encoding": "gzip" }]);
  },
  "scoring the largest body": (bytes) => [["/evaluate", { items: pairs(Math.min(200_000, bytes / 200)) }]],
  "a long list to keep": () => [["/typo", { text: SENTENCE, keep: times(50_000, (index) => `brown fox ${index}`) }]],
};
