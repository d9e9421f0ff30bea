import type { TrackedGame } from '../steering/TrackedGame';

/** With fewer bricks than this left, the level may end in any frame. */
const LAST_BRICKS = 8;
/** After more meetings than this with bricks that stay, a picture shows them. */
const TELLING_MEETINGS = 2;
/** A picture of a rebound is clearest within this offset, and one of its angle beyond this. */
const CLEAREST = { rebound: 0.9, angle: 0.4 };

/** Takes a rally's pictures: one for each item at the first chance, and one more if it is telling. */
export class RallyPictures {
  /** A picture is taken a frame late, since the frame that called for it may not have been painted. */
  private readonly due: string[] = [];
  /** The items that have a picture, and whether it is a telling one. */
  private readonly taken = new Map<string, boolean>();

  constructor(private readonly game: TrackedGame) {
    const { trial, attempt, contacts } = game.driver.plan;
    // What an earlier rally has shown needs no second picture. The first contact was the miss trial's.
    for (const { outcome, offset } of trial === 'clear' && attempt === 0 ? [] : contacts.slice(1)) {
      if (outcome !== 'returned') continue;
      if (Math.abs(offset) < CLEAREST.rebound) this.taken.set('paddle-hit', true);
      if (Math.abs(offset) > CLEAREST.angle) this.taken.set('velocity', false);
    }
  }

  /** Call once a frame. */
  async update(): Promise<void> {
    const { game, due } = this;
    const { level, driver } = game;
    const { pictures, endsEarly } = driver.plan;
    if (due.length > 0) await game.picture(...due.splice(0));
    if (pictures) this.lookForChances();
    const mayEnd = (): boolean =>
      endsEarly || (level.justTouched && level.surelyBreakable < LAST_BRICKS) || level.isBare;
    driver.page.keepPixels(pictures && (due.length > 0 || mayEnd()));
  }

  async finish(): Promise<void> {
    if (this.due.length === 0) return;
    await this.game.frame();
    await this.game.picture(...this.due);
  }

  private lookForChances(): void {
    const { settled, bricks, driver } = this.game;
    const { destroyed, hits, crossings } = bricks.counts;
    const hasMetBricks = destroyed > 0 || hits + crossings > TELLING_MEETINGS;
    if (driver.plan.trial === 'clear' && hasMetBricks) this.callFor('brick-hit', destroyed > 0);
    for (const { outcome, offset } of settled) {
      if (Math.abs(offset) < CLEAREST.rebound) this.callFor('paddle-hit', outcome === 'returned');
      if (Math.abs(offset) > CLEAREST.angle) this.callFor('velocity', outcome === 'flat');
    }
  }

  private callFor(item: string, isTelling: boolean): void {
    if (this.taken.get(item) || (this.taken.has(item) && !isTelling)) return;
    this.taken.set(item, isTelling);
    this.due.push(item);
  }
}
