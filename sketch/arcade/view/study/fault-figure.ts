import { counted, formatNumber } from '../../formats/wording';
import { FAULTS, type Fault } from './faults';
import type { Still } from './demonstrations';
import type { Box } from '../../../algorithms';
import { button, element, setText, svgElement } from '../dom';
import type { Page } from '../Page';

function rectangle({ x, y, width, height }: Box, className: string): SVGElement {
  return svgElement('rect', { x, y, width, height, class: className });
}

/** One rule's trial up to `step`: where the ball has been, and where it is. */
function picture(area: Box, frames: Still[], step: number): SVGElement {
  const past = frames.slice(0, step + 1);
  const now = frames[step]!;
  const points = past.map(({ ball }) => `${ball.x + ball.width / 2},${ball.y + ball.height / 2}`);
  return svgElement(
    'svg',
    { viewBox: `${area.x} ${area.y} ${area.width} ${area.height}`, 'aria-hidden': 'true' },
    ...frames[0]!.bricks.map((brick) =>
      rectangle(brick, now.bricks.includes(brick) ? 'solid' : 'gone'),
    ),
    rectangle(now.paddle, 'solid'),
    ...past.map(({ ball, isInside }) => rectangle(ball, isInside ? 'ghost inside' : 'ghost')),
    svgElement('polyline', { points: points.join(' ') }),
    rectangle(now.ball, now.isInside ? 'ball inside' : 'ball'),
  );
}

function summary(frames: Still[], step: number): string {
  const { ball, hits } = frames[step]!;
  const inside = frames.slice(0, step + 1).filter((frame) => frame.isInside).length;
  const velocity = `(${formatNumber(ball.vx)}, ${formatNumber(ball.vy)})`;
  return `${counted(hits, 'hit')}, ${counted(inside, 'step')} inside. Going ${ball.vy < 0 ? 'up' : 'down'} at ${velocity}.`;
}

/** A classic fault: the brief's bare `rebound` beside the swept rule, with a slider for the step. */
function faultFigure(fault: Fault): HTMLElement {
  const trials = fault.rules.map((rule) => ({ title: rule.name, frames: rule.run(fault) }));
  const last = fault.moves.length;
  const slider = element('input', {
    type: 'range',
    min: 0,
    max: last,
    value: last,
    'aria-label': 'Step',
  });
  const stepLabel = element('span');
  const figures = element('div', { class: 'trials' });

  const show = (): void => {
    const step = slider.valueAsNumber;
    setText(stepLabel, `Step ${step} of ${last}`);
    const made = trials.map(({ title, frames }) => {
      const caption = element('figcaption', {}, summary(frames, step));
      return element(
        'figure',
        {},
        element('h3', {}, title),
        picture(fault.area, frames, step),
        caption,
      );
    });
    figures.replaceChildren(...made);
  };
  slider.addEventListener('input', show);
  show();

  return element(
    'div',
    { class: 'fault' },
    element('p', {}, fault.cause),
    figures,
    element('div', { class: 'slider' }, slider, stepLabel),
    element('p', {}, element('b', {}, 'The cure. '), fault.cure),
  );
}

/** A heading, and a button for each fault that opens its figure. */
export function faultButtons(page: Page): HTMLElement[] {
  const buttons = FAULTS.map((fault) =>
    button(fault.name, () => page.openDialog(fault.name, faultFigure(fault))),
  );
  return [element('h3', {}, 'Classic faults'), element('div', { class: 'row' }, ...buttons)];
}
