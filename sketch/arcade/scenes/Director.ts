import type p5 from 'p5';
import { goTo, isAt } from '../platform/address';
import { Clock } from '../platform/Clock';
import { BUTTON } from '../platform/Gamepads';
import { shortcutCode } from '../platform/Keyboard';
import { MenuNavigator } from '../platform/MenuNavigator';
import { ignoreStrayClicks } from '../platform/stray-clicks';
import { byId } from '../view/dom';
import { Screen } from '../view/Screen';
import { Opener } from './Opener';
import { PageActions } from './PageActions';
import { findRoute } from './routes';
import type { Scene, Stage } from './Scene';

/** Runs the scene of the current route: steps it, draws it, and passes it keys. */
export class Director {
  private readonly clock = new Clock();
  private readonly screen: Screen;
  private readonly actions: PageActions;
  private readonly navigator: MenuNavigator;
  private scene: Scene;

  constructor(
    private readonly p: p5,
    private readonly stage: Stage,
  ) {
    this.screen = new Screen(p, stage.page.field);
    ignoreStrayClicks();
    this.actions = new PageActions(stage, new Opener(stage, () => this.scene));
    this.navigator = new MenuNavigator(stage.gamepads, () => stage.page.shownMenu);
    this.scene = this.enterRoute();

    addEventListener('hashchange', () => this.changeRoute());
    addEventListener('pagehide', () => this.pause());
    addEventListener('blur', () => this.pause());
    document.addEventListener('visibilitychange', () => document.hidden && this.pause());
    byId('modes').addEventListener('click', (event) => this.chooseModeAgain(event));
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

  /** A browser does nothing for a link to where it already is. */
  private chooseModeAgain(event: MouseEvent): void {
    const route = (event.target as Element).closest('a')?.hash.slice(1);
    if (route === undefined || !isAt(route) || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (this.stage.opened.length > 0 && this.scene.closeLevels) this.scene.closeLevels();
    else goTo(route);
  }

  /** A scene is not kept. Pausing stores its game, which comes back when its route is next entered. */
  private changeRoute(): void {
    const { page } = this.stage;
    page.closeDialog();
    // An error is about the route being left. Warnings matter wherever their levels are played.
    page.clearError();
    this.scene.pause?.();
    this.scene.leave?.();
    this.stage.pointer.release();
    // On a busy machine no step may have followed the last click, which would then serve in the new scene.
    this.stage.pointer.endStep();
    this.scene = this.enterRoute();
    if (!this.scene.openLevels) page.clearLevelWarnings();
  }

  private enterRoute(): Scene {
    const { name, route, argument } = findRoute(location.hash);
    this.stage.page.reset(name, route.title);
    return route.open(this.stage, argument);
  }
}
