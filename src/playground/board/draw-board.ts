import type { LayoutBoard, LayoutKey } from "../../schemas/layouts.js";
import type { Evidence, Point } from "../../schemas/typo.js";
import { svg } from "../dom.js";

// Lengths are in millimetres, as the service gives them. `unit` is a tenth of a letter key's width.

/** One page of a board, with what the hands did on it. */
export function drawBoard(board: LayoutBoard, keys: LayoutKey[], evidence: Evidence | undefined): SVGElement {
  const unit = Math.min(...board.keys.map(({ width }) => width)) / 10;
  const margin = 2 * unit;
  const viewBox = [-margin, -margin, board.width + 2 * margin, board.height + 2 * margin].join(" ");
  return svg(
    "svg",
    { viewBox, "aria-hidden": "true" },
    ...keys.map((key) => drawKey(key, unit, evidence)),
    ...(evidence ? drawMovement(keys, unit, evidence) : []),
  );
}

/** What is printed on a key. */
export function legendOf({ label, characters }: LayoutKey): string {
  const shifted = characters.find(({ shift }) => shift)?.character;
  return shifted?.toLowerCase() === label || shifted === label.toLocaleUpperCase("tr") ? shifted : label;
}

function drawKey(key: LayoutKey, unit: number, evidence: Evidence | undefined): SVGElement {
  const { id, x, y, width, height } = key;
  const legend = legendOf(key);
  const shifted = key.characters.find(({ shift, altGr, longPress }) => shift && !altGr && !longPress)?.character;
  const upper = shifted === legend || !shifted?.trim() ? undefined : shifted;
  const classes = [
    "key",
    key.characters.length === 0 && "control",
    evidence?.intendedKeys.includes(id) && "meant",
    evidence?.pressedKeys.includes(id) && "hit",
  ];
  const gap = 0.45 * unit;
  const face = { x: x - width / 2 + gap, y: y - height / 2 + gap, width: width - 2 * gap, height: height - 2 * gap };
  const size = (legend.length > 2 ? 2.7 : upper ? 3.3 : 4.2) * unit;
  const print = (text: string, rise: number) => svg("text", { x, y: y - rise * unit, "font-size": size }, text);
  return svg(
    "g",
    { class: classes.filter(Boolean).join(" "), "data-key": id },
    svg("rect", { ...face, rx: 1.5 * unit }),
    ...(upper ? [print(upper, 1.9), print(legend, -1.9)] : [print(legend, 0)]),
  );
}

function drawMovement(
  keys: LayoutKey[],
  unit: number,
  { intendedKeys, pressedKeys, tap, stroke }: Evidence,
): SVGElement[] {
  const centersOf = (ids: string[]) => ids.flatMap((id) => keys.find((key) => key.id === id) ?? []);
  const dot = (name: string, { x, y }: Point, radius: number) =>
    svg("circle", { class: name, cx: x, cy: y, r: radius * unit });
  if (stroke?.length) {
    return [
      drawLine("path meant", centersOf(intendedKeys)),
      drawLine("path hit", centersOf(pressedKeys)),
      drawLine("stroke", stroke),
      dot("start", stroke[0], 1.3),
    ];
  }
  if (tap) return [dot("fingertip", tap, 2.8), dot("tap", tap, 0.9)];
  const missed = centersOf(intendedKeys.filter((id) => !pressedKeys.includes(id)));
  const struck = centersOf(pressedKeys.filter((id) => !intendedKeys.includes(id)));
  return missed.length === 1 && struck.length === 1 ? [drawArrow(missed[0], struck[0], unit)] : [];
}

function drawLine(name: string, points: Point[]): SVGElement {
  return svg("polyline", { class: name, points: points.map(({ x, y }) => `${x},${y}`).join(" ") });
}

/** It starts and ends clear of the keys' legends. */
function drawArrow(from: Point, to: Point, unit: number): SVGElement {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const [start, end, barb] = [2.8 * unit, Math.hypot(across, down) - 2.8 * unit, 1.2 * unit];
  return svg("path", {
    class: "arrow",
    d: `M${start},0 H${end} m${-barb},${-barb} l${barb},${barb} l${-barb},${barb}`,
    transform: `translate(${from.x} ${from.y}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`,
  });
}
