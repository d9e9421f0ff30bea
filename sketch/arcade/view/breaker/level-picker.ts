import { FIELD } from '../../../Body';
import { counted, formatScore } from '../../formats/wording';
import { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { button, element, svgElement } from '../dom';
import type { Sprites } from '../Sprites';

export const MOST_STARS = 3;

export interface PickerEntry {
  level: LevelData;
  best?: number;
  stars?: number;
  isCurrent: boolean;
  /** Shown under the name, in place of the best score. */
  note?: string;
}

/** One path for each colour, since a level may have thousands of bricks. */
function thumbnail(level: LevelData, sprites: Sprites): SVGElement {
  const paths = new Map<string, string>();
  const bricks = level.bricks.map(ArcadeBrick.from);
  for (const { x, y, width, height, id, isHidden, isNeeded, behaviour } of bricks) {
    if (isHidden) continue;
    // An obstacle's sprite covers the brick's own colour.
    const colour = sprites.colour(isNeeded ? id : behaviour!.sprite);
    const outline = `M${x} ${y}h${width - 1}v${height - 1}H${x}z`;
    paths.set(colour, (paths.get(colour) ?? '') + outline);
  }
  const shapes = [...paths].map(([fill, d]) => svgElement('path', { fill, d }));
  // The empty foot of the field is left out, so that the picture fills its card.
  const foot = bricks.reduce((lowest, { y, height }) => Math.max(lowest, y + height + 10), 240);
  const viewBox = `0 0 ${FIELD.width} ${foot}`;
  return svgElement('svg', { viewBox, 'aria-hidden': 'true' }, ...shapes);
}

function captionOf({ level, best, note }: PickerEntry): string {
  if (note !== undefined) return note;
  if (best !== undefined) return `✓ Best ${formatScore(best)}`;
  return level.author ? `by ${level.author}` : counted(level.bricks.length, 'brick');
}

/** `first` is how many levels come before these, for their numbers and for `onPick`. */
export function levelPicker(
  entries: readonly PickerEntry[],
  sprites: Sprites,
  onPick: (index: number) => void,
  first = 0,
): HTMLElement {
  const cards = entries.map((entry, index) => {
    const { level, best, stars, isCurrent } = entry;
    const card = button(thumbnail(level, sprites), () => onPick(first + index));
    const title = element('b', {}, `${first + index + 1}. ${level.name}`);
    card.append(title, ' ', element('small', {}, captionOf(entry)));
    if (stars !== undefined) {
      const row = '★'.repeat(stars).padEnd(MOST_STARS, '☆');
      card.append(element('span', { 'data-stars': row, 'aria-hidden': 'true' }));
      card.title = `${stars} of ${MOST_STARS} stars`;
    }
    card.classList.toggle('cleared', best !== undefined);
    if (isCurrent) card.ariaCurrent = 'true';
    card.autofocus = isCurrent;
    return card;
  });
  return element('div', { class: 'picker' }, ...cards);
}
