import { button, byId, element, setText } from './dom';
import { Menu, type MenuPart } from './Menu';
import { fillCard } from './news-card';

/** The HTML round the canvas. A scene fills the slots, and they are emptied when it leaves. */
export class Page {
  /** Beside the Menu button, for Pause. */
  readonly bar = byId('bar');
  /** Score, lives and the like. */
  readonly hud = byId('hud');
  /** Buttons that are offered for the moment, such as "Play again". */
  readonly offers = byId('offers');
  /** Controls that stay in view, such as a touch pad or the editor's tools. */
  readonly panel = byId('panel');
  /** Lies over the canvas. No button goes here, since it would hide part of the field. */
  readonly overlay = byId('overlay');
  /** Holds the canvas, and is exactly its size. */
  readonly field = byId('field');
  /** Called when a dialog has opened, so that play can pause. */
  onDialog: () => void = () => {};
  private readonly menu = new Menu();
  private readonly message = byId('message');
  private readonly notice = byId('notice');
  private noticeIsOfLevels = false;
  private readonly alert = byId('alert');
  private readonly slots = [
    this.bar,
    this.hud,
    this.offers,
    this.panel,
    this.overlay,
    this.message,
  ];
  private readonly dialogs = document.getElementsByTagName('dialog');

  constructor() {
    // A click leaves the focus where it was, or Enter would press that button again in play.
    byId('top').addEventListener('mousedown', (event) => event.preventDefault());
    byId('menu-button').addEventListener('click', () => this.openMenu());
  }

  get hasDialog(): boolean {
    return this.openDialogs.length > 0;
  }

  /** The dialog on top, or else the pause screen if that is showing. */
  get shownMenu(): HTMLElement | undefined {
    const { pauseScreen } = this.menu;
    return this.openDialogs.at(-1) ?? (pauseScreen.hidden ? undefined : pauseScreen);
  }

  /** Empties the page for the scene of `route`, and marks its link. */
  reset(route: string, title: string): void {
    this.closeDialog();
    this.showPauseScreen(false);
    for (const slot of this.slots) slot.replaceChildren();
    this.menu.parts = [];
    document.body.dataset.route = route;
    document.title = title;
    for (const link of document.querySelectorAll('nav a')) {
      link.ariaCurrent = link.getAttribute('href') === `#${route}` ? 'page' : null;
    }
  }

  /** `make` is called each time that the menu or the pause screen is shown. */
  addToMenu(make: () => MenuPart): void {
    this.menu.parts.push(make);
  }

  openMenu(): void {
    this.menu.open(this.onDialog);
  }

  /** Safe to call every frame. Hiding it for a frame has it made anew. */
  showPauseScreen(isPaused: boolean): void {
    this.menu.showPauseScreen(isPaused);
  }

  /** Presses the main button on offer. False if there is none. */
  acceptOffer(): boolean {
    const offer = this.offers.querySelector<HTMLElement>('.primary:not([hidden])');
    offer?.click();
    return offer !== null;
  }

  /** The line beside the field. Safe to call every frame. */
  say(text: string): void {
    setText(this.message, text);
  }

  /** News that stays until it is dismissed or replaced. */
  notify(title: string, lines: string[] = []): void {
    fillCard(this.notice, title, lines, []);
    this.noticeIsOfLevels = false;
  }

  /** A notice about the opened levels, which `clearLevelWarnings` takes away. */
  warnOfLevels(title: string, lines: string[]): void {
    this.notify(title, lines);
    this.noticeIsOfLevels = true;
  }

  /** One quiet line about the opened levels, in place of a notice. */
  mention(text: string): void {
    this.notice.replaceChildren(element('p', { class: 'quiet' }, text));
    this.noticeIsOfLevels = true;
  }

  clearMention(): void {
    this.notice.querySelector('.quiet')?.remove();
  }

  clearLevelWarnings(): void {
    if (this.noticeIsOfLevels) this.notice.replaceChildren();
  }

  showError(title: string, lines: string[] = [], actions: HTMLElement[] = []): void {
    fillCard(this.alert, title, lines, actions);
  }

  clearNews(): void {
    this.notice.replaceChildren();
    this.clearError();
  }

  clearError(): void {
    this.alert.replaceChildren();
  }

  /** Takes away the notice or the error with this title, since its cause has gone. */
  withdraw(title: string): void {
    for (const card of [this.notice, this.alert]) {
      if (card.firstChild?.textContent === title) card.replaceChildren();
    }
  }

  /** A modal dialog, which removes itself when it is closed. */
  openDialog(title: string, ...content: Node[]): HTMLDialogElement {
    const close = button('Close', () => dialog.close());
    const heading = element('header', {}, element('h2', {}, title), close);
    const dialog = element('dialog', { 'aria-label': title }, heading, ...content);
    dialog.addEventListener('close', () => dialog.remove());
    document.body.append(dialog);
    dialog.showModal();
    this.onDialog();
    return dialog;
  }

  /** Asks before something that cannot be undone. A stray Enter answers no. */
  ask(title: string, text: string, yesLabel: string, onYes: () => void): void {
    const yes = button(yesLabel, () => {
      dialog.close();
      onYes();
    });
    const no = button('Cancel', () => dialog.close(), { class: 'primary', autofocus: '' });
    const answers = element('div', { class: 'row' }, yes, no);
    const dialog = this.openDialog(title, element('p', {}, text), answers);
  }

  closeDialog(): void {
    for (const dialog of this.openDialogs) dialog.close();
  }

  private get openDialogs(): HTMLDialogElement[] {
    return [...this.dialogs].filter((dialog) => dialog.open);
  }
}
