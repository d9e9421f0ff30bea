import { UPGRADES, type UpgradeKind } from '../../rules/breaker/upgrades';
import { button, element } from '../dom';

/** The signs and the words tell a gain from a cost, so that neither rests on colour. */
function tradeOff(kind: UpgradeKind): (HTMLElement | string)[] {
  const { gain, cost } = UPGRADES[kind];
  return [
    ' ',
    element('span', { class: 'gain' }, gain),
    ' ',
    element('span', { class: 'cost' }, cost),
  ];
}

/** One card for each upgrade on offer. Each shows the number key that picks it. */
export function upgradeCards(
  choices: readonly UpgradeKind[],
  onPick: (index: number) => void,
): HTMLElement {
  const cards = choices.map((kind, index) => {
    const key = element('kbd', { 'aria-hidden': 'true' }, String(index + 1));
    const card = button(element('b', {}, UPGRADES[kind].label, key), () => onPick(index));
    card.append(...tradeOff(kind));
    card.autofocus = index === 0;
    return card;
  });
  return element('div', { class: 'upgrade-cards', role: 'group' }, ...cards);
}

/** The upgrades taken so far, or nothing before the first. */
export function upgradeList(taken: readonly UpgradeKind[]): HTMLElement[] {
  const items = [...new Set(taken)].map((kind) => {
    const times = taken.filter((each) => each === kind).length;
    const label = `${UPGRADES[kind].label}${times > 1 ? ` ×${times}` : ''}`;
    return element('li', {}, element('b', {}, label), ...tradeOff(kind));
  });
  if (items.length === 0) return [];
  const list = element('ul', { class: 'upgrade-list' }, ...items);
  return [element('section', {}, element('h3', {}, 'Your upgrades'), list)];
}
