import { causeOf } from './errors';

type Job = () => void | Promise<void>;

/**
 * Runs disk jobs in the background, one at a time for each key, where a newer job replaces one
 * that has not begun. A job that fails is kept and tried again, so the show goes on.
 */
export class Writer {
  private readonly waiting = new Map<string, Job>();
  private readonly running = new Map<string, Promise<void>>();
  private readonly failed = new Map<string, { job: Job; error: unknown }>();

  constructor(private readonly onHealthChange: () => void) {}

  /** Why something is not saved, or null. */
  get failure(): string | null {
    const [first] = this.failed.values();
    return first ? causeOf(first.error) : null;
  }

  hasFailed(key: string): boolean {
    return this.failed.has(key);
  }

  schedule(key: string, job: Job): void {
    this.waiting.set(key, job);
    if (!this.running.has(key)) this.running.set(key, this.drain(key));
  }

  retry(): void {
    for (const [key, { job }] of this.failed) if (!this.running.has(key)) this.schedule(key, job);
  }

  /** Resolves once all that has been scheduled is on disk, or has failed. */
  async settled(): Promise<void> {
    await Promise.all(this.running.values());
  }

  private async drain(key: string): Promise<void> {
    // The screens are told first.
    await Promise.resolve();
    for (let job = this.waiting.get(key); job; job = this.waiting.get(key)) {
      this.waiting.delete(key);
      const before = this.failure;
      try {
        await job();
        this.failed.delete(key);
      } catch (error) {
        this.failed.set(key, { job, error });
      }
      if (this.failure !== before) this.onHealthChange();
    }
    this.running.delete(key);
  }
}
