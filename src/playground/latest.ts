/** Long enough to span the gap between two keystrokes, and short enough to feel live. */
export const TYPING_PAUSE_MS = 150;

/** Runs one kind of job after a delay. A newer job replaces a waiting one, and silences one that is under way. */
export class Latest {
  private timer: ReturnType<typeof setTimeout> | undefined;

  run<Result>(
    delayMs: number,
    job: () => Promise<Result>,
    show: (result: Result) => void,
    fail: (error: Error) => void,
  ): void {
    this.cancel();
    const timer = setTimeout(() => {
      job().then(
        (result) => this.timer === timer && show(result),
        (error) => this.timer === timer && fail(error),
      );
    }, delayMs);
    this.timer = timer;
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }
}
