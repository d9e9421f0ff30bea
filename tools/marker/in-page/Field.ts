import type { Point } from '../driver/geometry';
import { FIELD_HEIGHT, USUAL_WIDTH } from '../observations';
import { colourBehind } from './observers/ink';
import type { Observer, Scene } from './observers/Observer';

/** Messages stand above or below a field more often than beside it. */
const SIDE_SHARE = 1 / 3;

/** The part of an element's area that the boxes round it do not cut off, as one that scrolls does. */
function unclipped(area: DOMRect, element?: Element): DOMRect {
  const box = element?.parentElement;
  // What the body cuts off is cut off by the window.
  if (!box || box.matches('body, html')) return area;
  const overflows = box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth;
  if (!overflows || getComputedStyle(box).overflow === 'visible') return unclipped(area, box);
  const { left, top, right, bottom } = box.getBoundingClientRect();
  const [x, y] = [Math.max(left, area.left), Math.max(top, area.top)];
  const [width, height] = [Math.min(right, area.right) - x, Math.min(bottom, area.bottom) - y];
  // An element that lies wholly outside the box is placed apart from it.
  return unclipped(width > 0 && height > 0 ? new DOMRect(x, y, width, height) : area, box);
}

/** The part of the page in which the game is played, as the first observer that finds one sees it. */
export class Field {
  scene?: Scene;
  width = USUAL_WIDTH;
  /** The observer that found the scene. */
  private finder?: Observer;

  constructor(private readonly observers: Observer[]) {}

  /** Whether the game has drawn since the last look. */
  get painted(): boolean {
    return (this.finder ?? this.observers[0]!).painted;
  }

  look(readLayout: boolean): void {
    const before = this.scene?.element;
    this.scene = this.finder = undefined;
    for (const observer of this.observers) {
      const scene = observer.look(readLayout);
      if (scene && !(this.scene && scene.isBlank)) [this.scene, this.finder] = [scene, observer];
      if (scene && !scene.isBlank) break;
    }
    if (!this.scene) return;
    this.width = this.scene.width;
    if (this.scene.element === before) return;
    this.scene.element.scrollIntoView({ block: 'nearest', behavior: 'instant' });
  }

  spriteOf(paint: string): string | undefined {
    return this.finder?.spriteOf?.(paint);
  }

  /** The colour that the game last covered the field with, or else that of the page behind it. */
  background(): string {
    if (this.scene?.backdrop) return this.scene.backdrop;
    return (this.scene && colourBehind(this.scene.element)) ?? '#444';
  }

  /** Where the field is in the window. */
  area(): DOMRect {
    return this.scene?.area() ?? new DOMRect(0, 0, window.innerWidth, window.innerHeight);
  }

  liesOver(element: Element): boolean {
    const [field, { x, y }] = [this.area(), element.getBoundingClientRect()];
    return x > field.left && x < field.right && y > field.top && y < field.bottom;
  }

  /** As much as the window shows of the field and of a margin round it. */
  areaInSight(margin: number): DOMRect {
    const { left, top, right, bottom } = unclipped(this.area(), this.scene?.element);
    const [x, y] = [Math.max(0, left - margin * SIDE_SHARE), Math.max(0, top - margin)];
    const { clientWidth } = document.documentElement;
    return new DOMRect(
      x,
      y,
      Math.min(clientWidth, right + margin * SIDE_SHARE) - x,
      Math.min(window.innerHeight, bottom + margin) - y,
    );
  }

  /** Where a point of the field is in the window. */
  toWindow({ x, y }: Point, area = this.area()): Point {
    return {
      x: area.left + (x / this.width) * area.width,
      y: area.top + (y / FIELD_HEIGHT) * area.height,
    };
  }
}
