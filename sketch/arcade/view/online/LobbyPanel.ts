import { counted } from '../../formats/wording';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { button, element, setHidden } from '../dom';
import type { Page } from '../Page';
import { Stat } from '../Stat';

interface LobbyActions {
  /** `typed` is the server's address, if one was asked for. */
  submit(typed: string | undefined): void;
  closeLevels(): void;
}

/** The HTML of `#online`: the levels to be played, the server's address, and "Create room". */
export class LobbyPanel {
  private readonly levels = new Stat('Levels', 'wide');
  private readonly closeButton: HTMLElement;
  private readonly address = element('input', {
    type: 'text',
    inputmode: 'url',
    autocapitalize: 'off',
    spellcheck: 'false',
    placeholder: '192.168.1.20:8080',
  });
  private readonly setUp = element(
    'div',
    { class: 'online-box', hidden: '' },
    element('h3', {}, 'First start a server'),
    element(
      'p',
      {},
      'On one computer, run ',
      element('code', {}, 'breaker serve'),
      ', or ',
      element('code', {}, 'node dist/cli.js serve'),
      " in Breaker's folder. Open the address that it prints, or type it here.",
    ),
    element('label', {}, 'Server address', this.address),
  );

  constructor(page: Page, action: string, actions: LobbyActions) {
    const submit = element('button', { class: 'primary' }, action);
    const form = element('form', { class: 'online-form' }, this.setUp, submit);
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      actions.submit(this.setUp.hidden ? undefined : this.address.value);
    });
    this.closeButton = button('Close my levels', actions.closeLevels);
    const steps = [
      'Create a room, and send its link to a friend.',
      'Play begins when they open it. You share the lives, and each brick scores for whoever last returned the ball.',
      'Anyone else with the link can watch.',
    ].map((step) => element('li', {}, step));
    page.hud.append(this.levels.element);
    page.panel.append(
      form,
      element('ol', { class: 'online-steps hint' }, ...steps),
      this.closeButton,
    );
  }

  get prompt(): string {
    return this.setUp.hidden
      ? 'Create a room, then share its link.'
      : 'Start a server, and give its address.';
  }

  askForAddress(suggestion: string): void {
    if (this.setUp.hidden) this.address.value = suggestion;
    setHidden(this.setUp, false);
  }

  showLevels(levels: readonly LevelData[], areOpened: boolean): void {
    const total = counted(levels.length, 'level');
    this.levels.show(
      areOpened ? levels[0]!.name : 'The campaign',
      areOpened ? `Your ${total}` : total,
    );
    setHidden(this.closeButton, !areOpened);
  }
}
