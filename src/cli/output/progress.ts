import { SingleBar } from "cli-progress";

export interface Progress {
  /** `done` is in the unit of the total. `status` is shown beside the bar: "1,200 items". */
  update(done: number, status: string): void;
  /** Clears the bar. */
  stop(): void;
}

/** A progress bar on standard error if that is a terminal, and otherwise nothing. Without a total, the status alone. */
export function startProgress(total: number | undefined, isWanted = true): Progress {
  if (!isWanted || !process.stderr.isTTY || process.env.TERM === "dumb") return { update() {}, stop() {} };
  const bar = new SingleBar({
    format: total ? "{bar} {percentage}%  {status}  {eta_formatted} left" : "{status}  {duration_formatted}",
    barCompleteChar: "█",
    barIncompleteChar: "░",
    barsize: 24,
    etaBuffer: 200,
    clearOnComplete: true,
    // Otherwise the bar turns the terminal's wrapping off, and an interrupt leaves it so.
    linewrap: true,
  });
  bar.start(total ?? 1, 0, { status: "" });
  return { update: (done, status) => bar.update(total ? done : 0, { status }), stop: () => bar.stop() };
}
