/** One step from a node to a later one. */
export interface Arc {
  from: number;
  to: number;
  weight: number;
}

/** The share of all paths from node 0 to `last`, by weight, that take each arc. Arcs must be in order of `from`. */
export function arcShares(arcs: readonly Arc[], last: number): number[] {
  const upTo = new Float64Array(last + 1);
  const onFrom = new Float64Array(last + 1);
  upTo[0] = onFrom[last] = 1;
  for (const { from, to, weight } of arcs) upTo[to] += upTo[from] * weight;
  for (let index = arcs.length - 1; index >= 0; index--) {
    const { from, to, weight } = arcs[index];
    onFrom[from] += weight * onFrom[to];
  }
  return arcs.map(({ from, to, weight }) => (upTo[last] > 0 ? (upTo[from] * weight * onFrom[to]) / upTo[last] : 0));
}

export function heaviestPath<SomeArc extends Arc>(arcs: readonly SomeArc[], last: number): SomeArc[] {
  const best = new Float64Array(last + 1);
  const arrivals = new Map<number, SomeArc>();
  best[0] = 1;
  for (const arc of arcs) {
    if (best[arc.from] * arc.weight <= best[arc.to]) continue;
    best[arc.to] = best[arc.from] * arc.weight;
    arrivals.set(arc.to, arc);
  }
  const path: SomeArc[] = [];
  for (let arc = arrivals.get(last); arc; arc = arrivals.get(arc.from)) path.push(arc);
  return path.reverse();
}
