import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { goldenFiles, type Pace } from "./golden-files.js";

// A failure here means that released output has changed. Fix the code, never the files.

export async function checkGoldenFiles(pace: Pace): Promise<void> {
  describe.each(await goldenFiles(pace))("$name", ({ path, cases }) => {
    const golden = JSON.parse(readFileSync(path, "utf8"));

    it("has every case of its file", () => expect(Object.keys(cases)).toEqual(Object.keys(golden)));

    it.each(Object.keys(cases))("%s", (key) => {
      // A later release may add fields to an answer, and nothing else.
      expect({ answer: JSON.parse(JSON.stringify(cases[key]())) }).toMatchObject({ answer: golden[key] });
    });
  });
}
