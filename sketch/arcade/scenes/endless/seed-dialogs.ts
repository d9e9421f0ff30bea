import { formatScore } from '../../formats/wording';
import { goTo, linkTo } from '../../platform/address';
import { MOST_SEED } from '../../rules/breaker/options';
import { button, element } from '../../view/dom';
import { shareBox } from '../../view/share-box';
import type { Stage } from '../Scene';
import { bestSeeds, nameOf, parseSeed, randomSeed, todaysSeed } from './seeds';

const MOST_LISTED = 10;

export function shareSeed({ page }: Stage, seed: number): void {
  const text = `Seed ${seed} gives everyone the same levels and the same first choice of upgrades.`;
  page.openDialog(
    'Share this run',
    element('p', {}, text),
    shareBox(linkTo(nameOf(seed)), 'Link to this run'),
  );
}

/** Today's run, a random one, a typed seed, or one of the player's best. */
export function chooseSeed({ page, saves }: Stage): void {
  const today = todaysSeed();
  const best = bestSeeds(saves.current.best)
    .slice(0, MOST_LISTED)
    .map(({ seed, score }) => {
      const row = button(`Seed ${seed}${seed === today ? ' (today)' : ''} `, () =>
        goTo(nameOf(seed)),
      );
      row.append(element('b', {}, formatScore(score)));
      return row;
    });
  page.openDialog(
    'Other runs',
    element(
      'div',
      { class: 'row' },
      button("Today's run", () => goTo('endless'), { autofocus: '' }),
      button('Random run', () => goTo(nameOf(randomSeed()))),
    ),
    seedForm((seed) => goTo(nameOf(seed))),
    element('h3', {}, 'Your best runs'),
    best.length > 0
      ? element('div', { class: 'best-runs' }, ...best)
      : element('p', { class: 'hint' }, 'Your best score on each seed will be listed here.'),
  );
}

function seedForm(onSeed: (seed: number) => void): HTMLElement {
  const field = element('input', { type: 'text', inputmode: 'numeric', required: '' });
  const label = element('label', {}, 'Seed', field);
  const form = element(
    'form',
    { class: 'seed-form' },
    label,
    element('button', {}, 'Play this seed'),
  );
  field.addEventListener('input', () => {
    const isSeed = parseSeed(field.value) !== undefined;
    field.setCustomValidity(isSeed ? '' : `A seed is a whole number from 0 to ${MOST_SEED}.`);
  });
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    onSeed(parseSeed(field.value)!);
  });
  return form;
}
