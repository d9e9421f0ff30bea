import { byId, setHidden } from './dom';

/** What a scene adds to the menu. */
export interface MenuPart {
  actions?: HTMLElement[];
  /** The controls, and what the things on the field mean. */
  help?: HTMLElement[];
}

/** The one menu. It shows in a dialog when it is asked for, and beside the field in a pause. */
export class Menu {
  /** Called each time that the menu is shown, so it costs nothing before, and is never stale. */
  parts: (() => MenuPart)[] = [];
  readonly pauseScreen = byId('pause-screen');
  private readonly dialog = byId('menu') as HTMLDialogElement;
  private readonly content = byId('menu-content');
  private readonly actions = byId('game-actions');
  private readonly modes = byId('modes');

  constructor() {
    byId('menu-close').addEventListener('click', () => this.dialog.close());
    // Before the control acts, since it may open another dialog or pause the game.
    this.dialog.addEventListener('click', (event) => this.closeOnChoice(event), { capture: true });
    this.dialog.addEventListener('change', () => this.dialog.close(), { capture: true });
  }

  /** `beforeFilling` runs once the dialog is open, so that the menu is made for a paused game. */
  open(beforeFilling: () => void): void {
    this.showPauseScreen(false);
    this.dialog.showModal();
    beforeFilling();
    this.fill(this.dialog);
    // Whoever asks for the menu sees every mode at once. In a pause, the game's own items lead.
    this.content.prepend(this.modes);
    const first =
      this.actions.querySelector('.primary') ?? this.modes.querySelector('[aria-current]');
    (first as HTMLElement | null)?.focus({ preventScroll: true });
  }

  /** Safe to call every frame. */
  showPauseScreen(isPaused: boolean): void {
    const isShown = isPaused && !this.dialog.open;
    if (isShown === !this.pauseScreen.hidden) return;
    setHidden(this.pauseScreen, !isShown);
    if (!isShown) return;
    this.fill(this.pauseScreen);
    this.content.append(this.modes);
  }

  private fill(holder: HTMLElement): void {
    const parts = this.parts.map((make) => make());
    this.actions.replaceChildren(...parts.flatMap(({ actions = [] }) => actions));
    byId('game-help').replaceChildren(...parts.flatMap(({ help = [] }) => help));
    holder.append(this.content);
    holder.scrollTop = 0;
  }

  /** A click outside the dialog is reported as one on the dialog itself. */
  private closeOnChoice({ target }: MouseEvent): void {
    const isChoice = target instanceof Element && target.closest('a, button:not([data-stays])');
    if (isChoice || target === this.dialog) this.dialog.close();
  }
}
