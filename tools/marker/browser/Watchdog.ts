import { MEGABYTE } from '../../submission/limits';
import { HEAP_MEGABYTES, LONGEST_SECONDS, STALL_SECONDS } from '../limits';
import type { Sign } from './messages';

export type Limit = 'hang' | 'time' | 'memory' | 'stall';

/** A page that has computed for this many seconds has not stalled, however long that took. */
const SOME_WORK = 2;

/** Holds a page to its limits. Only the backstop counts real seconds, so a busy machine changes nothing. */
export class Watchdog {
  /** The page's processor time in seconds: now, when it last gave a sign, and when it last got on. */
  private used = 0;
  private usedAtSign = 0;
  private usedAtProgress = 0;
  private lastReading = 0;
  private hasSign = false;
  private idleSeconds = 0;

  constructor(
    private readonly hangSeconds: number,
    private readonly halt: (limit: Limit) => void,
  ) {}

  /** The page has reported something, or has been loaded afresh. */
  progress(): void {
    this.hasSign = true;
    this.idleSeconds = 0;
  }

  sign({ of, bytes }: Sign): void {
    if (bytes > HEAP_MEGABYTES * MEGABYTE) this.halt('memory');
    if (of === 'step') this.progress();
    if (of === 'pulse') this.hasSign = true;
  }

  /** Takes a reading of the page's processor time, which starts again from 0 with each load. */
  reading(seconds: number): void {
    this.used += seconds >= this.lastReading ? seconds - this.lastReading : seconds;
    this.lastReading = seconds;
    if (this.hasSign) this.usedAtSign = this.used;
    this.hasSign = false;
    if (this.used - this.usedAtSign > this.hangSeconds) this.halt('hang');
    if (this.used > LONGEST_SECONDS) this.halt('time');
  }

  /** Call once a second. Ticks are counted, and no clock is read, so a laptop may sleep. */
  tick(): void {
    if (this.used - this.usedAtProgress > SOME_WORK) this.idleSeconds = 0;
    if (this.idleSeconds === 0) this.usedAtProgress = this.used;
    if (++this.idleSeconds > STALL_SECONDS) this.halt('stall');
  }
}
