import { KeyslipError } from "../keyslip-error.js";

/** Gives back what was taken. Later calls do nothing. */
export type Release = () => void;

interface Waiter {
  amount: number;
  admit: () => void;
}

/** Something scarce, such as workers or bytes of memory, handed out in order of arrival from a bounded queue. */
export class Capacity {
  used = 0;
  private readonly waiters = new Set<Waiter>();

  constructor(
    private readonly total: number,
    private readonly maxQueue: number,
  ) {}

  get waiting(): number {
    return this.waiters.size;
  }

  /** Waits for `wanted`, or for all there is if that is less. Refuses with a 503 when the queue is full. */
  async take(wanted: number, signal: AbortSignal): Promise<Release> {
    signal.throwIfAborted();
    let amount = Math.min(wanted, this.total);
    if (this.waiting === 0 && this.used + amount <= this.total) this.used += amount;
    else await this.waitFor(amount, signal);
    return () => {
      this.used -= amount;
      amount = 0;
      this.admitWaiters();
    };
  }

  private waitFor(amount: number, signal: AbortSignal): Promise<void> {
    if (this.waiting >= this.maxQueue) {
      const message = `The service is busy and its queue of ${this.maxQueue} requests is full.`;
      throw new KeyslipError("over-capacity", `${message} Try again shortly, or raise WORKERS or MAX_QUEUE.`, 503);
    }
    return new Promise((admit, reject) => {
      const waiter = { amount, admit };
      this.waiters.add(waiter);
      signal.addEventListener("abort", () => {
        this.waiters.delete(waiter);
        this.admitWaiters();
        reject(signal.reason);
      });
    });
  }

  private admitWaiters(): void {
    for (const waiter of this.waiters) {
      if (this.used + waiter.amount > this.total) return;
      this.waiters.delete(waiter);
      this.used += waiter.amount;
      waiter.admit();
    }
  }
}
