import * as v from 'valibot';
import { isFlight, revive, writeKeptGame, type KeptGame } from '../formats/save/kept-games';
import { formatScore } from '../formats/wording';
import { download } from '../platform/files';
import type { Recording } from '../rules/game/Recording';
import { formatTime } from '../rules/time';
import { button, element } from '../view/dom';
import { builtInLevels } from './breaker/routes';
import { saveReplay } from './breaker/save-replay';
import { hasOpenedLevels, Session, type Origin } from './breaker/Session';
import type { Opener } from './Opener';
import type { Stage } from './Scene';

const MODES = new Map([
  ['', 'Campaign'],
  ['classic', 'Classic'],
  ['two-player', 'Two players'],
  ['endless', 'Endless'],
  ['space-wars', 'Space Wars'],
  ['free-flight', 'Free flight'],
]);
const NOT_SHOWN = 'That game cannot be shown.';

/** The one list of the player's games in every mode, finished or not. */
export function openMyGames(stage: Stage, opener: Opener): void {
  const content = element('div', { class: 'my-games' });
  const fill = (): void => {
    const games = stage.games
      .list()
      .filter((game) => game.state !== 'new' || hasOpenedLevels(game));
    const section = (title: string, isOver: boolean): HTMLElement[] => {
      const own = games.filter(({ state }) => (state === 'over') === isOver);
      const rows = own.map((game) => rowOf(game, stage, opener, fill));
      return own.length > 0 ? [element('h3', {}, title), element('ul', {}, ...rows)] : [];
    };
    content.replaceChildren(...section('Unfinished', false), ...section('Finished', true));
    if (games.length === 0)
      content.append(element('p', {}, 'Each game that you begin will be kept here.'));
  };
  // Opening the dialog stores the game on the screen, so the list is made after that.
  stage.page.openDialog('My games', content);
  fill();
  content.querySelector('button')?.focus();
}

function rowOf(game: KeptGame, stage: Stage, opener: Opener, refill: () => void): HTMLElement {
  const { page, games } = stage;
  const isOnScreen = game.id === opener.scene().keptGame?.id;
  const { title, progress } = describe(game);
  const when = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const facts = [...progress, isOnScreen ? 'On the screen' : when.format(game.time)];
  if (!games.isStored(game)) facts.push('Not stored');

  const carryOn = (): void => {
    page.closeDialog();
    if (isOnScreen) opener.scene().carryOn?.(game);
    else opener.carryOn(game);
  };
  const watch = (): void => {
    page.closeDialog();
    if (isFlight(game)) opener.watchFlight(game, NOT_SHOWN);
    else opener.attempt(NOT_SHOWN, () => opener.watchReplay(recordingOf(game, stage)));
  };
  const save = (): void => {
    if (isFlight(game)) download('breaker-flight.json', writeKeptGame(game));
    else saveReplay(() => recordingOf(game, stage), page);
  };
  const remove = (): void =>
    page.ask(
      'Delete this game?',
      `${title}: ${progress.join(', ')}. It cannot be had back.`,
      'Delete',
      () => {
        games.remove(game);
        refill();
      },
    );
  const actions = element('div', { class: 'row' });
  if (game.state !== 'over') actions.append(button('Carry on', carryOn, { class: 'primary' }));
  if (game.state !== 'new') actions.append(button('Watch', watch), button('Save replay', save));
  if (!isOnScreen) actions.append(button('Delete', remove));
  const words = element(
    'p',
    {},
    element('b', {}, title),
    ' ',
    element('small', {}, facts.join(' · ')),
  );
  return element('li', { 'aria-label': title }, words, actions);
}

function recordingOf(game: KeptGame, stage: Stage): Recording {
  const begin = (origin: Origin): Session =>
    Session.from(origin, builtInLevels(stage, origin.options));
  return revive(game, (origin) => begin(origin as Origin)).recording;
}

/** From the stored snapshot, since playing every game again would take too long. */
function describe({ route, origin, play }: KeptGame): { title: string; progress: string[] } {
  const [mode = '', seed] = route.split('/');
  const title = `${MODES.get(mode) ?? mode}${seed ? `, seed ${seed}` : ''}`;
  const time = formatTime(play.position);
  const [number, named] = [v.number(), v.object({ name: v.string() })];
  const { snapshot } = play;
  if (v.is(v.object({ counts: v.object({ wave: number, score: number }) }), snapshot)) {
    const { wave, score } = snapshot.counts;
    return { title, progress: [`Wave ${wave}`, `Score ${formatScore(score)}`, time] };
  }
  const levels = v.array(v.object({ ...named.entries, set: v.optional(named) }));
  if (
    !v.is(v.object({ phase: v.string(), levelIndex: number, scores: v.array(number) }), snapshot) ||
    !v.is(v.object({ skipped: number, opened: levels }), origin)
  ) {
    return { title, progress: [time] };
  }
  const [first] = origin.opened;
  const levelsName = first && (first.set?.name ?? first.name);
  const level =
    snapshot.phase === 'won' ? 'Won' : `Level ${origin.skipped + snapshot.levelIndex + 1}`;
  return {
    title: levelsName ? `${mode ? title : 'My levels'}: ${levelsName}` : title,
    progress: [level, `Score ${snapshot.scores.map(formatScore).join(' and ')}`, time],
  };
}
