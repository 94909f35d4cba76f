/** A tally for each name that occurs, such as each type of error. */
export class Groups<Tally> {
  readonly #tallies = new Map<string, Tally>();

  /** Without `order`, the names come out sorted. */
  constructor(
    private readonly create: () => Tally,
    private readonly order?: readonly string[],
  ) {}

  of(name: string): Tally {
    let tally = this.#tallies.get(name);
    if (tally === undefined) {
      tally = this.create();
      this.#tallies.set(name, tally);
    }
    return tally;
  }

  map<Result>(summarise: (tally: Tally) => Result): Record<string, Result> {
    const names = this.order?.filter((name) => this.#tallies.has(name)) ?? [...this.#tallies.keys()].sort();
    return Object.fromEntries(names.map((name) => [name, summarise(this.of(name))]));
  }
}
