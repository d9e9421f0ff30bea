import { counted, formatScore } from '../../formats/wording';
import { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import { FIELD } from '../../../Body';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { button, element, svgElement } from '../dom';
import type { Sprites } from '../Sprites';

export interface PickerEntry {
  level: LevelData;
  best?: number;
  isCurrent: boolean;
  /** Shown under the name, in place of the best score. */
  note?: string;
}

/** One path for each colour, since a level may have thousands of bricks. */
function thumbnail({ bricks }: LevelData, sprites: Sprites): SVGElement {
  const paths = new Map<string, string>();
  for (const { x, y, id } of bricks) {
    const colour = sprites.colour(id);
    const outline = `M${x} ${y}h${ArcadeBrick.WIDTH - 1}v${ArcadeBrick.HEIGHT - 1}H${x}z`;
    paths.set(colour, (paths.get(colour) ?? '') + outline);
  }
  const shapes = [...paths].map(([fill, d]) => svgElement('path', { fill, d }));
  // The empty foot of the field is left out, so that the picture fills its card.
  const height = bricks.reduce(
    (lowest, { y }) => Math.max(lowest, y + 2 * ArcadeBrick.HEIGHT),
    240,
  );
  const viewBox = `0 0 ${FIELD.width} ${height}`;
  return svgElement('svg', { viewBox, 'aria-hidden': 'true' }, ...shapes);
}

export function levelPicker(
  entries: readonly PickerEntry[],
  sprites: Sprites,
  onPick: (index: number) => void,
): HTMLElement {
  const cards = entries.map(({ level, best, isCurrent, note }, index) => {
    const card = button(thumbnail(level, sprites), () => onPick(index));
    const record =
      best === undefined ? counted(level.bricks.length, 'brick') : `✓ Best ${formatScore(best)}`;
    const title = element('b', {}, `${index + 1}. ${level.name}`);
    card.append(title, ' ', element('small', {}, note ?? record));
    card.classList.toggle('cleared', best !== undefined);
    if (isCurrent) card.ariaCurrent = 'true';
    card.autofocus = isCurrent;
    return card;
  });
  return element('div', { class: 'picker' }, ...cards);
}
