import { legends } from '../../view/breaker/legends';
import { button, element } from '../../view/dom';
import type { MenuPart } from '../../view/Menu';
import type { Stage } from '../Scene';
import type { Players } from './Players';
import { saveReplay } from './save-replay';
import type { Session } from './Session';

/** The part of the menu for a game of Breaker. `modeButtons` are those of its mode. */
export function breakerMenu(
  { page, sprites }: Stage,
  { game, recording }: Session,
  players: Players,
  modeButtons: HTMLElement[],
): MenuPart {
  const actions = [...modeButtons, button('Save replay', () => saveReplay(() => recording, page))];
  const help = [players.guide(), ...(game.options.classic ? [] : legends(sprites))];
  const { name, author } = game.level;
  if (author) help.unshift(element('p', { class: 'hint' }, `${name} is by ${author}.`));
  return { actions, help };
}
