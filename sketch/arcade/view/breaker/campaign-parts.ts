import type { BrickKind } from '../../rules/breaker/brick-kinds';
import { DIFFICULTIES, DIFFICULTY_NAMES, type Difficulty } from '../../rules/breaker/difficulties';
import { button, element, setText } from '../dom';
import type { Sprites } from '../Sprites';
import type { Backdrop } from './backdrops';
import { kindIconUrl } from './legends';
import { MOST_STARS, type PickerEntry } from './level-picker';

/** A world's heading, with its kind of brick and its stars, over the cards of its levels. */
export function worldSection(
  { name, brings, backdrop }: { name: string; brings: BrickKind; backdrop?: Backdrop },
  entries: readonly PickerEntry[],
  cards: HTMLElement,
  sprites: Sprites,
): HTMLElement {
  const won = entries.reduce((sum, { stars = 0 }) => sum + stars, 0);
  const heading = element(
    'h3',
    {},
    element('img', { src: kindIconUrl(sprites, brings), alt: '' }),
    name,
  );
  if (entries[0]?.stars !== undefined) {
    heading.append(element('span', {}, ` ★ ${won} of ${MOST_STARS * entries.length}`));
  }
  const section = element('section', { class: 'world' }, heading, cards);
  if (backdrop) section.style.setProperty('--sky', `linear-gradient(${backdrop.sky.join()})`);
  return section;
}

/** Buttons rather than radios, since the arrow keys and a gamepad move between a dialog's buttons. */
export function difficultyChooser(
  chosen: Difficulty,
  /** Gives anything that the player should be told about their choice. */
  onChoose: (difficulty: Difficulty) => string,
): HTMLElement {
  const note = element('p', { class: 'hint', 'aria-live': 'polite' });
  const buttons = DIFFICULTY_NAMES.map((name) =>
    button(DIFFICULTIES[name].label, () => show(name, onChoose(name))),
  );
  const show = (difficulty: Difficulty, news: string): void => {
    buttons.forEach((each, index) => {
      each.ariaPressed = String(DIFFICULTY_NAMES[index] === difficulty);
    });
    setText(note, `${DIFFICULTIES[difficulty].description} ${news}`);
  };
  show(chosen, '');
  const attributes = { class: 'difficulty', role: 'group', 'aria-label': 'Difficulty' };
  return element('div', attributes, ...buttons, note);
}
