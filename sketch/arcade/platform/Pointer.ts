/** A touch that wanders further than this, in CSS pixels, is a drag and not a tap. */
const TAP_SLOP = 12;

/** The mouse or a finger, on the field or on anything else marked `data-steers`. */
export class Pointer {
  /** Where it points across the field: 0 at the left edge, 1 at the right. Null when unused. */
  across: number | null = null;
  /** Whether it clicked or tapped since the last step. */
  wasTapped = false;
  private downAt = 0;

  /** `field` gives the width that it points across. With `pad`, it hears only that element. */
  constructor(
    private readonly field: HTMLElement,
    pad?: HTMLElement,
  ) {
    const source = pad ?? document.documentElement;
    const steers = (event: PointerEvent): boolean => !!pad || isMarked(event);
    source.addEventListener('pointerdown', (event) => {
      if (!steers(event) || event.button !== 0) return;
      this.follow(event);
      this.downAt = event.clientX;
      if (event.pointerType === 'mouse') this.wasTapped = true;
    });
    source.addEventListener('pointermove', (event) => {
      // A mouse that overshoots the field still takes the paddle to the wall.
      if (steers(event) || (event.pointerType === 'mouse' && this.across !== null))
        this.follow(event);
    });
    source.addEventListener('pointerup', (event) => {
      const isTap =
        event.pointerType !== 'mouse' && Math.abs(event.clientX - this.downAt) < TAP_SLOP;
      if (isTap && steers(event)) this.wasTapped = true;
    });
  }

  endStep(): void {
    this.wasTapped = false;
  }

  /** Stops steering until it next moves over the field. */
  release(): void {
    this.across = null;
  }

  private follow({ clientX }: PointerEvent): void {
    const { left, width } = this.field.getBoundingClientRect();
    this.across = (clientX - left) / width;
  }
}

function isMarked({ target }: PointerEvent): boolean {
  return (
    target instanceof Element && !!target.closest('[data-steers]') && !target.closest('button')
  );
}
