// Two tabs of one browser do things at random, and a model notes all that the player has made.
import fc from 'fast-check';
import { revive } from '../../../../../sketch/arcade/formats/save/kept-games';
import { CurrentGame } from '../../../../../sketch/arcade/platform/kept/CurrentGame';
import { KeptDraft } from '../../../../../sketch/arcade/platform/kept/KeptDraft';
import { KeptGames } from '../../../../../sketch/arcade/platform/kept/KeptGames';
import { KeptSave } from '../../../../../sketch/arcade/platform/kept/KeptSave';
import type { Store } from '../../../../../sketch/arcade/platform/kept/Store';
import { Timeline } from '../../../../../sketch/arcade/rules/Timeline';
import { SEED } from '../../../../games';
import { fakeStorage } from '../../../../storage';

/** A game that is only the list of its moves. No two moves are alike, and a full stop ends it. */
class Tally {
  moves = '';
  readonly origin = 'tally';
  readonly timeline = new Timeline<string, never>({
    step: (move) => ((this.moves += move), []),
    snapshot: () => this.moves,
    restore: (moves: string) => (this.moves = moves),
  });

  get state() {
    if (this.moves.endsWith('.')) return 'over';
    return this.moves ? 'begun' : 'new';
  }
}

/** Does what the page's scenes do with the things that are kept. */
class Tab {
  store: Store;
  games: KeptGames;
  save: KeptSave;
  draft: KeptDraft;
  current: CurrentGame<Tally>;
  notices: string[] = [];

  constructor(
    private readonly storage: ReturnType<typeof fakeStorage>,
    public route = '',
  ) {
    this.load();
  }

  get moves() {
    return this.current.game.moves;
  }

  load() {
    this.store = this.storage.store();
    this.games = new KeptGames(this.store);
    this.save = new KeptSave(this.store);
    this.draft = new KeptDraft(this.store);
    this.enter(this.route);
  }

  reload() {
    this.current.store();
    this.load();
  }

  changeMode(route: string) {
    this.current.store();
    this.enter(route);
  }

  play(move: string) {
    if (this.current.game.state === 'over') this.current.start(new Tally(), true);
    this.current.game.timeline.record(move);
    this.current.step();
  }

  everyGame() {
    return this.games.list().map((kept) => revive(kept, () => new Tally()).moves);
  }

  private enter(route: string) {
    this.route = route;
    const host = {
      begin: () => new Tally(),
      resume() {},
      notify: (title) => this.notices.push(title),
    };
    this.current = new CurrentGame(this.games, route, host);
    if (!this.current.restore()) this.current.start(new Tally(), false);
  }
}

const DEEDS = [
  ...['play', 'play', 'play', 'finish', 'pause', 'restart', 'undo', 'pick', 'change mode'],
  ...[
    'reload',
    'reload',
    'hear',
    'score',
    'paint',
    'paint',
    'undo paint',
    'new level',
    'fill storage',
  ],
] as const;

test('whatever two tabs do, every game, score and level that the player made can be had back', () => {
  const deeds = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...DEEDS), fc.nat(9)), {
    size: 'max',
    maxLength: 40,
  });
  const property = fc.property(deeds, (steps) => {
    const storage = fakeStorage();
    const tabs = [new Tab(storage), new Tab(storage)];
    const made = { games: [] as string[], scores: {}, bricks: new Set<number>() };
    const makeRoom = () => {
      storage.setFull(false);
      for (const { store } of tabs) for (const retry of [...store.refused.values()]) retry();
    };

    for (const [serial, [which, deed, number]] of steps.entries()) {
      const tab = tabs[which];
      const { current, draft, save } = tab;
      const { editor } = draft;
      if (deed === 'play' || deed === 'finish') {
        tab.play(`${serial}${deed === 'play' ? ',' : '.'}`);
        made.games.push(tab.moves);
      }
      if (deed === 'pause') current.store();
      if (deed === 'restart') current.start(new Tally(), true);
      if (deed === 'undo' && current.others[0]) current.carryOn(current.others[0]);
      if (deed === 'change mode') tab.changeMode(['', 'classic', 'endless/7'][number % 3]);
      if (deed === 'pick') {
        current.store();
        const picked = tab.games.list().filter(({ state }) => state === 'begun')[number % 4];
        if (picked) tab.changeMode(picked.route);
        if (picked) tab.current.carryOn(picked);
      }
      if (deed === 'reload') {
        // The page has warned that it must not be closed while storage is full.
        makeRoom();
        const { moves, state } = current.game;
        tab.reload();
        if (state === 'begun')
          expect(tab.everyGame().some((each) => each.startsWith(moves))).toBe(true);
      }
      if (deed === 'hear') [save, draft].forEach((each) => each.catchUp());
      if (deed === 'score') {
        save.recordLevel(`level ${number}`, serial + 1);
        made.scores[`level ${number}`] = serial + 1;
      }
      if (deed === 'paint') {
        // Painting after Undo is how a user gives up what was undone.
        for (const level of editor.history.future)
          for (const { hp } of level.bricks) made.bricks.delete(hp);
        editor.changeBrush({ hp: serial + 2 });
        editor.moveTo({ column: serial % 26, row: Math.floor(serial / 26) });
        editor.press();
        editor.release();
        made.bricks.add(serial + 2);
      }
      if (deed === 'undo paint') editor.undo();
      if (deed === 'new level') draft.open({ name: `Level ${serial}`, bricks: [] });
      if (deed === 'fill storage') storage.setFull(true);
    }

    makeRoom();
    for (const tab of tabs) tab.current.store();
    const later = new Tab(storage);
    const games = later.everyGame();
    expect(made.games.filter((moves) => !games.some((each) => each.startsWith(moves)))).toEqual([]);
    expect(later.save.current.levels).toEqual(made.scores);
    const { past, present, future } = later.draft.editor.history;
    const levels = [...later.draft.earlier, ...past, present, ...future];
    const bricks = levels.flatMap((level) => level.bricks.map(({ hp }) => hp));
    expect([...made.bricks].filter((hp) => !bricks.includes(hp))).toEqual([]);
  });
  fc.assert(property, { seed: SEED, numRuns: 150 });
});

test('a tab that carries on from an old pause leaves the later game, and says so', () => {
  const storage = fakeStorage();
  const first = new Tab(storage);
  first.play('1,');
  const second = new Tab(storage);
  for (const move of ['2,', '3,']) second.play(move);
  second.current.store();

  first.play('4,');
  first.reload();
  expect([first.moves, first.notices]).toEqual([
    '1,4,',
    ['This game was also played in another tab.'],
  ]);
  first.current.carryOn(first.current.others[0]);
  expect(first.moves).toBe('1,2,3,');
});

test('a tab that only looks at a game makes no copy of it, and a reload gives it the later game', () => {
  const storage = fakeStorage();
  const first = new Tab(storage);
  first.play('1,');
  const second = new Tab(storage);
  second.reload();
  first.play('2,');
  first.reload();
  second.reload();
  expect([second.moves, second.everyGame()]).toEqual(['1,2,', ['1,2,']]);
});

test('each of two tabs gets its own game back from a reload', () => {
  const storage = fakeStorage();
  const tabs = [new Tab(storage), new Tab(storage)];
  tabs.forEach((tab, index) => tab.play(`${index},`));
  for (const tab of tabs) tab.reload();
  expect(tabs.map(({ moves }) => moves)).toEqual(['0,', '1,']);
});
