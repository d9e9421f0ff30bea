import { element } from './dom';
import type { Message } from './message';
import type { Page } from './Page';

const MOST_STARS = 3;

/** The figures at the end of a level or a game. It lies on the field, and lets clicks through. */
export class ResultsCard {
  private readonly element: HTMLElement;
  private shown?: string;

  /** At the end of a game the title is on the canvas. At the end of a level it is on the card. */
  constructor(
    page: Page,
    private readonly moment: 'level-end' | 'game-end',
  ) {
    this.element = element('section', { class: `results ${moment}`, 'aria-label': 'Results' });
    page.overlay.append(this.element);
  }

  /** Safe to call every frame. A message with no figures has no card. */
  show(message: Message | undefined): void {
    const json = message?.figures && JSON.stringify(message);
    if (json === this.shown) return;
    this.shown = json;
    this.element.replaceChildren();
    if (!message?.figures) return;

    const { title, stars, badge, figures, isWin } = message;
    const entries = figures.map(([label, value]) =>
      element('div', {}, element('dt', {}, label), element('dd', {}, value)),
    );
    if (this.moment === 'level-end') this.element.append(element('h2', {}, title));
    if (stars !== undefined) this.element.append(starsOf(stars));
    this.element.append(element('dl', {}, ...entries));
    if (badge) this.element.append(element('strong', {}, badge));
    if (isWin) this.element.append(confetti());
  }
}

function starsOf(count: number): HTMLElement {
  const stars = Array.from({ length: MOST_STARS }, (_, index) =>
    element('i', { class: index < count ? 'won' : '', style: `--place: ${index}` }),
  );
  const label = `${count} of ${MOST_STARS} stars`;
  return element('p', { class: 'awards', role: 'img', 'aria-label': label }, ...stars);
}

/** Small bricks, which the style sheet throws upward and lets fall. */
function confetti(): HTMLElement {
  const pieces = Array.from({ length: 36 }, () =>
    element('i', { style: `--across: ${Math.random()}; --chance: ${Math.random()}` }),
  );
  return element('div', { class: 'confetti' }, ...pieces);
}
