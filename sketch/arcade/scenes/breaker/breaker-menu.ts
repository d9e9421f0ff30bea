import { legends } from '../../view/breaker/legends';
import { button, element, fileButton } from '../../view/dom';
import type { MenuPart } from '../../view/Menu';
import type { Stage } from '../Scene';
import type { Players } from './Players';
import { saveReplay } from './replay-files';
import type { Session } from './Session';

/** What the menu's items ask of their scene. */
interface MenuActions {
  openReplay(file: File): void;
  closeLevels(): void;
  /** Given only if the player closed their levels in the middle of a game. */
  reopenLevels?: () => void;
}

/** The part of the menu for a game of Breaker. `modeButtons` are those of its mode. */
export function breakerMenu(
  { page, sprites, opened }: Stage,
  { game, recording }: Session,
  players: Players,
  modeButtons: HTMLElement[],
  { openReplay, closeLevels, reopenLevels }: MenuActions,
): MenuPart {
  const actions = [
    ...modeButtons,
    button('Save replay', () => saveReplay(recording, page)),
    fileButton('Open replay', ([file]) => openReplay(file!)),
  ];
  if (opened.length > 0) actions.push(button('Close my levels', closeLevels));
  if (reopenLevels) actions.push(button('Back to my levels', reopenLevels));

  const help = [players.guide(), ...(game.options.classic ? [] : legends(sprites))];
  const { name, author } = game.level;
  if (author) help.unshift(element('p', { class: 'hint' }, `${name} is by ${author}.`));
  return { actions, help };
}
