export const MOST_UNDO_STEPS = 1000;

/** A value with undo and redo. It keeps whole values, so they must never be changed in place. */
export class History<T> {
  /** What was undone, with the next to redo last. */
  future: T[] = [];
  private run?: string;

  /** `past` has the oldest first. */
  constructor(
    public present: T,
    readonly past: T[] = [],
  ) {}

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Changes in a row with the same `run`, such as the letters of a name, are undone together. */
  change(value: T, run?: string): void {
    if (!run || run !== this.run) this.past.push(this.present);
    if (this.past.length > MOST_UNDO_STEPS) this.past.shift();
    this.present = value;
    this.future = [];
    this.run = run;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: T[], to: T[]): void {
    if (from.length === 0) return;
    to.push(this.present);
    this.present = from.pop()!;
    this.run = undefined;
  }
}
