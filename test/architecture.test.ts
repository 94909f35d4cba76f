import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { expect, it } from "vitest";

/** From the top down. A folder may import those on later rows, and the files directly in src/ are left out. */
const LAYERS = [
  ["cli", "playground"],
  ["routes"],
  ["http"],
  ["runners"],
  ["formats", "report"],
  ["operations"],
  ["fitting"],
  ["scoring"],
  ["engine"],
  ["layouts", "lexicon", "models"],
  ["schemas"],
];

it("imports point one way", () => {
  const levelOf = (folder: string) => LAYERS.findIndex((layer) => layer.includes(folder));
  const imports = readdirSync("src", { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith(".ts") && file.includes("/"))
    .flatMap((file) =>
      [...readFileSync(join("src", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)].map(([, target]) => ({
        file,
        target: relative("src", join("src", dirname(file), target)),
      })),
    );
  const upwards = imports.filter(({ file, target }) => {
    const [from, to] = [file.split("/")[0], target.split("/")[0]];
    return target.includes("/") && from !== to && (levelOf(from) < 0 || levelOf(to) <= levelOf(from));
  });
  expect(imports.length).toBeGreaterThan(300);
  expect(upwards).toEqual([]);
});
