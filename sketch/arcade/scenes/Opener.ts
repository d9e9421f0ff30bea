import { declaredFormat, FormatError, reasonFor } from '../formats/json/versioned';
import {
  checkReplaySize,
  MOST_REPLAY_BYTES,
  readReplay,
  REPLAY_FORMAT,
} from '../formats/replay/replay';
import { GAMES_FORMAT, isFlight, parseKeptGame, type KeptGame } from '../formats/save/kept-games';
import { checkSaveSize, parseSave, SAVE_FORMAT } from '../formats/save/save';
import { goTo, routeInLink } from '../platform/address';
import { acceptDrops } from '../platform/files';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import type { Recording } from '../rules/game/Recording';
import { routeOfGame } from './breaker/routes';
import { openLevelFiles } from './open-levels';
import { findRoute } from './routes';
import type { Scene, Stage } from './Scene';
import { importSave } from './settings/import-save';

/** Takes a file, a link or a kept game to the scene where it belongs, from any screen. */
export class Opener {
  /** `scene` gives the one that is showing. */
  constructor(
    private readonly stage: Stage,
    readonly scene: () => Scene,
  ) {
    acceptDrops((files) => void this.openFiles(files));
    addEventListener('paste', ({ target, clipboardData }) => {
      const route = routeInLink(clipboardData?.getData('text') ?? '');
      if (route && !(target instanceof HTMLInputElement)) this.openRoute(route);
    });
  }

  /** A file is known by what is in it, whatever its name and whichever button chose it. */
  async openFiles(files: File[]): Promise<void> {
    const { page } = this.stage;
    // It would cover any error, and a level picker would go on offering the old levels.
    page.closeDialog();
    page.clearNews();
    const file = files.length === 1 ? files[0] : undefined;
    // A file that cannot be read is left for the level reader to report.
    const text =
      (await file
        ?.slice(0, MOST_REPLAY_BYTES)
        .text()
        .catch(() => '')) ?? '';
    const format = declaredFormat(text);
    if (file && format === SAVE_FORMAT) {
      this.attempt(`${file.name} was not imported.`, () => {
        checkSaveSize(file.size);
        importSave(this.stage, parseSave(text), file.name, () => this.goToProgress());
      });
    } else if (file && (format === REPLAY_FORMAT || format === GAMES_FORMAT)) {
      const failure = `${file.name} was not opened.`;
      this.attempt(failure, () => {
        checkReplaySize(file.size);
        if (format === REPLAY_FORMAT) this.watchReplay(readReplay(text));
        else this.watchFlight(readFlight(text), failure);
      });
    } else {
      await openLevelFiles(
        files,
        page,
        (levels) => this.openLevels(levels),
        this.scene().keepsLinks,
      );
    }
  }

  openRoute(route: string): void {
    this.leaveFor(route, () => {});
  }

  carryOn(game: KeptGame): void {
    this.leaveFor(game.route, (scene) => scene.carryOn?.(game));
  }

  watchReplay(recording: Recording): void {
    recording.seek(0);
    if (this.scene().watchReplay?.(recording)) return;
    this.leaveFor(routeOfGame(recording.game.options), (scene) => scene.watchReplay?.(recording));
  }

  watchFlight(flight: KeptGame, failure: string): void {
    this.leaveFor(flight.route, (scene) =>
      this.attempt(failure, () => scene.watchFlight?.(flight)),
    );
  }

  /** Runs `action`. If that finds a file or a game to be unusable, it shows `failure` and why. */
  attempt(failure: string, action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!(error instanceof FormatError)) throw error;
      this.stage.page.showError(failure, [reasonFor(error)]);
    }
  }

  private openLevels(levels: readonly LevelData[]): void {
    if (!this.scene().openLevels) goTo('');
    this.scene().openLevels?.(levels);
  }

  /** Goes to the campaign's next level. False where that would stop somebody else's game. */
  private goToProgress(): boolean {
    if (this.scene().isShared) return false;
    if (findRoute(location.hash).name !== '') goTo('');
    this.scene().catchUp?.();
    return true;
  }

  private leaveFor(route: string, arrive: (scene: Scene) => void): void {
    const go = (): void => {
      goTo(route);
      arrive(this.scene());
    };
    if (!this.scene().isShared) return go();
    this.stage.page.ask('Leave this room?', 'The match stops until you come back.', 'Leave', go);
  }
}

/** A game of Breaker is passed on as a replay, which is checked more closely than a stored game. */
function readFlight(text: string): KeptGame {
  const game = parseKeptGame(text);
  if (game.version !== 1 && isFlight(game)) return game;
  throw new FormatError("is a record from a browser's storage, and not a replay");
}
