import type p5 from 'p5';
import { looksLikeReplay } from '../formats/replay/replay';
import { Clock } from '../platform/Clock';
import { acceptDrops } from '../platform/files';
import { BUTTON } from '../platform/Gamepads';
import { shortcutCode } from '../platform/Keyboard';
import { MenuNavigator } from '../platform/MenuNavigator';
import { ignoreStrayClicks } from '../platform/stray-clicks';
import type { LevelData } from '../rules/breaker/ArcadeLevel';
import type { PageContents } from '../view/Page';
import { Screen } from '../view/Screen';
import { openLevelFiles } from './open-levels';
import { PageActions } from './PageActions';
import { findRoute } from './routes';
import type { Scene, Stage } from './Scene';

/** A scene that was left in mid-game, as it stood. */
interface Waiting {
  scene: Scene;
  contents: PageContents;
  opened: Stage['opened'];
}

/** Runs the scene of the current route: steps it, draws it, and passes it keys and files. */
export class Director {
  private readonly clock = new Clock();
  private readonly screen: Screen;
  private readonly actions: PageActions;
  private readonly navigator: MenuNavigator;
  /** By their address, which is the route and its argument. */
  private readonly waiting = new Map<string, Waiting>();
  private address = '';
  private scene: Scene;

  constructor(
    private readonly p: p5,
    private readonly stage: Stage,
  ) {
    this.screen = new Screen(p, stage.page.field);
    const open = (files: File[]): void => void this.openFiles(files);
    acceptDrops(open);
    ignoreStrayClicks();
    this.actions = new PageActions(stage, open, () => this.goToProgress());
    this.navigator = new MenuNavigator(stage.gamepads, () => stage.page.shownMenu);
    this.scene = this.enterRoute();

    addEventListener('hashchange', () => this.changeRoute());
    addEventListener('pagehide', () => this.pause());
    addEventListener('blur', () => this.pause());
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());
    stage.page.onDialog = () => this.pause();
  }

  /** One frame: the steps that are due, then the picture. */
  frame(): void {
    const { keyboard, pointer } = this.stage;
    for (let due = this.clock.advance(this.p.deltaTime, this.scene.speed); due > 0; due--) {
      this.readGamepads();
      this.scene.step();
      keyboard.endStep();
      pointer.endStep();
    }
    this.screen.begin(this.scene.field);
    this.scene.draw(this.p, this.clock.blend);
  }

  keyPressed(event: KeyboardEvent): void {
    if (!this.stage.keyboard.isForGame(event)) return;
    const code = shortcutCode(event);
    if (code === 'KeyM') this.actions.toggleMute();
    else if (code === 'Enter' && this.stage.page.acceptOffer()) event.preventDefault();
    else this.scene.keyPressed?.(code);
  }

  /** What a gamepad does in any scene. */
  private readGamepads(): void {
    const { gamepads, saves, devices, sound, page } = this.stage;
    gamepads.poll(saves.settings.deadZone);
    if (gamepads.pads.some((pad) => pad.wasUsed)) devices.use('gamepad');
    if (gamepads.wasPressed(BUTTON.a)) sound.start();
    this.navigator.step();
    if (gamepads.wasPressed(BUTTON.select)) page.openMenu();
    if (gamepads.wasPressed(BUTTON.y) && !page.hasDialog) page.acceptOffer();
  }

  /** The window will not hear a key come up once it has lost the focus, so all count as up. */
  private pause(): void {
    this.stage.keyboard.releaseAll();
    this.stage.pointer.release();
    this.scene.pause?.();
  }

  private async openFiles(files: File[]): Promise<void> {
    const { page } = this.stage;
    // It would cover any error, and a level picker would go on offering the old levels.
    page.closeDialog();
    const [first] = files;
    // A file that cannot be read is left for the level reader to report.
    const start = await first
      ?.slice(0, 100)
      .text()
      .catch(() => '');
    if (!first || files.length > 1 || !looksLikeReplay(start ?? '')) {
      return openLevelFiles(
        files,
        page,
        (levels) => this.openLevels(levels),
        this.scene.keepsLinks,
      );
    }
    if (this.scene.openReplay) this.scene.openReplay(first);
    else page.showError(`${first.name} is a replay.`, ['Go to the campaign, and open it there.']);
  }

  private openLevels(levels: readonly LevelData[]): void {
    if (this.scene.openLevels) return this.scene.openLevels(levels);
    this.stage.opened = levels;
    location.hash = '';
  }

  /** False in an online room, where leaving would stop somebody else's game too. */
  private goToProgress(): boolean {
    if (/^online\/./.test(this.address)) return false;
    if (this.address !== '/') {
      history.pushState(null, '', '#');
      this.changeRoute();
    }
    this.scene.catchUp?.();
    return true;
  }

  private changeRoute(): void {
    const { scene, stage } = this;
    stage.page.closeDialog();
    if (scene.isUnderWay) {
      scene.pause?.();
      this.waiting.set(this.address, {
        scene,
        contents: stage.page.contents(),
        opened: stage.opened,
      });
    } else {
      scene.leave?.();
    }
    stage.pointer.release();
    // An error is about the route being left. Warnings matter wherever their levels are played.
    stage.page.clearError();
    this.scene = this.enterRoute();
    if (!this.scene.openLevels) stage.page.clearLevelWarnings();
  }

  private enterRoute(): Scene {
    const { name, route, argument } = findRoute(location.hash);
    const { page, opened } = this.stage;
    this.address = `${name}/${argument}`;
    const waiting = this.waiting.get(this.address);
    this.waiting.delete(this.address);
    page.reset(name, route.title, waiting?.contents);
    if (!waiting) return route.open(this.stage, argument);
    if (waiting.opened !== opened) waiting.scene.openLevels?.(opened);
    return waiting.scene;
  }
}
