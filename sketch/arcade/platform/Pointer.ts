/** A touch that wanders further than this, in CSS pixels, is a drag and not a tap. */
const TAP_SLOP = 12;

/** The mouse or a finger, on the field or on anything else marked `data-steers`. */
export class Pointer {
  /** Where it points across the field: 0 at the left edge, 1 at the right. Null when unused. */
  across: number | null = null;
  /** Whether it clicked or tapped since the last step. */
  wasTapped = false;
  /** Whether it pointed somewhere new since the last step. */
  wasMoved = false;
  /** The fingers that are down, by id, and where each landed. The first is the one that steers. */
  private readonly fingers = new Map<number, number>();
  private isMouse = false;
  private mouseAt = '';

  /** `field` gives the width that it points across. With `pad`, it hears only that element. */
  constructor(
    private readonly field: HTMLElement,
    private readonly pad?: HTMLElement,
  ) {
    const source = pad ?? document.documentElement;
    source.addEventListener('pointerdown', (event) => this.press(event));
    source.addEventListener('pointermove', (event) => this.move(event));
    source.addEventListener('pointerup', (event) => this.lift(event));
    source.addEventListener('pointercancel', ({ pointerId }) => this.fingers.delete(pointerId));
    // Unlike `pointerdown`, this knows a double click, which `ignoreStrayClicks` may stop.
    source.addEventListener('mousedown', (event) => {
      if (!this.isMouse || event.button !== 0 || !this.steers(event)) return;
      this.follow(event);
      this.wasTapped = true;
    });
    source.addEventListener('contextmenu', (event) => {
      if (this.steers(event)) event.preventDefault();
    });
  }

  endStep(): void {
    this.wasTapped = this.wasMoved = false;
  }

  /** Stops steering until it next moves over the field. */
  release(): void {
    this.across = null;
    this.wasMoved = false;
  }

  private press(event: PointerEvent): void {
    this.isMouse = event.pointerType === 'mouse';
    if (this.isMouse || !this.steers(event)) return;
    // The first finger on the screen: any other was lifted unheard, from a pad that has since gone.
    if (event.isPrimary) this.fingers.clear();
    this.fingers.set(event.pointerId, event.clientX);
    this.move(event);
  }

  private move(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') {
      const [steering] = this.fingers.keys();
      if (event.pointerId === steering) this.follow(event);
      return;
    }
    // Pressing a second button is reported as a move, to the same place.
    const place = `${event.clientX} ${event.clientY}`;
    if (place === this.mouseAt) return;
    this.mouseAt = place;
    // A mouse that overshoots the field still takes the paddle to the wall.
    if (this.steers(event) || this.across !== null) this.follow(event);
  }

  private lift({ pointerId, clientX }: PointerEvent): void {
    const landedAt = this.fingers.get(pointerId);
    this.fingers.delete(pointerId);
    if (landedAt !== undefined && Math.abs(clientX - landedAt) < TAP_SLOP) this.wasTapped = true;
  }

  private steers({ target }: Event): boolean {
    if (this.pad) return true;
    return (
      target instanceof Element && !!target.closest('[data-steers]') && !target.closest('button')
    );
  }

  private follow({ clientX }: MouseEvent): void {
    const { left, width } = this.field.getBoundingClientRect();
    this.across = (clientX - left) / width;
    this.wasMoved = true;
  }
}
