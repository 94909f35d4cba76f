import fc from "fast-check";
import { describe, it } from "vitest";
import { describeLayout, listLayouts } from "../../../src/index.js";
import { DEVICES, HABITS, PROFILES, WRITINGS } from "../../../src/vocabulary.js";
import { HARD_UNICODE } from "../../golden/texts.js";
import { expectSoundKeystrokes } from "../../helpers/keystrokes.js";
import { ENGLISH, SPANISH } from "../../helpers/typing.js";

describe.each(listLayouts().layouts.map(({ id }) => id))("keystrokes on %s", (layout) => {
  // Every character that the layout's description mentions: those of its keys, dead keys and pop-ups.
  const characters = [...new Set(JSON.stringify(describeLayout(layout)))];
  const word = fc.oneof(
    fc.string({ unit: fc.constantFrom(...characters) }),
    fc.string({ unit: "grapheme", maxLength: 3 }),
    fc.constantFrom(...ENGLISH, ...SPANISH, ...Object.values(HARD_UNICODE), "IN CAPITALS"),
  );
  const request = fc.record(
    {
      text: fc.array(word, { maxLength: 6 }).map((words) => words.join(" ")),
      seed: fc.nat(),
      rate: fc.constantFrom(0, 0.1, 1),
      spelling: fc.constantFrom(0, 0.5),
      habits: fc.subarray([...HABITS]),
      person: fc.nat(),
      wpm: fc.constantFrom(1, 300),
    },
    { requiredKeys: ["text", "seed"], noNullPrototype: true },
  );
  // A few typists for each device, since each must be compiled.
  const typists = fc.record({ profile: fc.constantFrom(...PROFILES), writing: fc.constantFrom(...WRITINGS) });

  it.each(DEVICES)("replay to the text of typo, and every key comes up, on a %s", (device) => {
    const seed = [...`${layout}${device}`].reduce((sum, letter) => sum + letter.charCodeAt(0), 0);
    const typist = fc.constantFrom(...fc.sample(typists, { seed, numRuns: 2 }));
    const language = device === "swipe" ? "es" : undefined;
    const check = fc.property(request, typist, (options, who) => {
      expectSoundKeystrokes({ ...options, ...who, layout, device, language });
    });
    fc.assert(check, { seed, numRuns: 40 });
  });
});
