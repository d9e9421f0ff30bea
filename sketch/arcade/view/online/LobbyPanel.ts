import { counted } from '../../formats/wording';
import type { LevelData } from '../../rules/breaker/ArcadeLevel';
import { button, element, setHidden } from '../dom';
import type { Page } from '../Page';
import { Stat } from '../Stat';

interface LobbyActions {
  /** `typed` is the server's address, if one was asked for. */
  submit(typed: string | undefined): void;
  /** `typed` is a room's link or its code. */
  join(typed: string): void;
  closeLevels(): void;
}

function addressField(placeholder: string): HTMLInputElement {
  return element('input', {
    type: 'text',
    inputmode: 'url',
    autocapitalize: 'off',
    spellcheck: 'false',
    placeholder,
  });
}

function form(onSubmit: () => void, ...content: HTMLElement[]): HTMLElement {
  const made = element('form', { class: 'online-form' }, ...content);
  made.addEventListener('submit', (event) => {
    event.preventDefault();
    onSubmit();
  });
  return made;
}

function joinForm(join: (typed: string) => void): HTMLElement {
  const link = addressField('http://…/#online/7KQ2M9XWB4TD');
  const box = element(
    'div',
    { class: 'online-box' },
    element('h3', {}, 'Join a friend'),
    element('label', {}, 'The link that they sent', link),
    element('button', {}, 'Join'),
  );
  return form(() => join(link.value), box);
}

/** The HTML of `#online`: the levels to be played, and the forms to create a room and to join one. */
export class LobbyPanel {
  private readonly levels = new Stat('Levels', 'wide');
  private readonly closeButton: HTMLElement;
  private readonly address = addressField('192.168.1.20:8080');
  private readonly setUp = element(
    'div',
    { class: 'online-box', hidden: '' },
    element('h3', {}, 'To host, first start a server'),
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
    const create = (): void => actions.submit(this.setUp.hidden ? undefined : this.address.value);
    this.closeButton = button('Close my levels', actions.closeLevels);
    const steps = [
      'Create a room, and send its link to a friend.',
      'Play begins when they open it. You share the lives, and each brick scores for whoever last returned the ball.',
      'Anyone else with the link can watch.',
    ].map((step) => element('li', {}, step));
    // A page from disk has no server, so it has more likely come to join than to host.
    const forms = [form(create, this.setUp, submit), joinForm(actions.join)];
    page.hud.append(this.levels.element);
    page.panel.append(
      ...(location.protocol === 'file:' ? forms.reverse() : forms),
      element('ol', { class: 'online-steps hint' }, ...steps),
      this.closeButton,
    );
  }

  get prompt(): string {
    return this.setUp.hidden ? 'Create a room, or join one.' : 'Join a friend, or start a server.';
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
