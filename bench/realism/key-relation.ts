import { describeLayout } from "../../src/index.js";
import { loadLayout } from "../../src/layouts/load-layout.js";

export type KeyRelation = (
  one?: string,
  other?: string,
) => "unknown" | "same" | "beside" | "above-below" | "same-hand" | "other-hand";

/** How the keys of two characters lie on a layout's physical keyboard. */
export function keyRelationOn(layout: string): KeyRelation {
  const { keys, plans } = loadLayout(describeLayout(layout).id).keyboard;
  const keyOf = new Map(
    [...plans].map(([character, plan]) => [character, keys.find(({ id }) => id === plan.at(-1)?.key)]),
  );
  keyOf.delete(" ");
  return (one = "", other = "") => {
    const [from, to] = [keyOf.get(one), keyOf.get(other)];
    if (!from || !to) return "unknown";
    if (from === to) return "same";
    const [across, rows] = [Math.abs(from.x - to.x) / from.width, Math.abs(from.row - to.row)];
    if (rows === 0 && across < 1.1) return "beside";
    if (rows === 1 && across < 0.9) return "above-below";
    return from.hand === to.hand ? "same-hand" : "other-hand";
  };
}
