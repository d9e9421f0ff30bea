import { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import { BRICK_KIND_NAMES, BRICK_KINDS, type BrickKind } from '../../rules/breaker/brick-kinds';
import { POWER_UPS } from '../../rules/breaker/power-ups';
import { element } from '../dom';
import type { Sprites } from '../Sprites';
import { lookOf, paintFace } from './brick-face';

/** For an `<img>` of a brick of this kind. */
export function kindIconUrl(sprites: Sprites, kind: BrickKind): string {
  const brick = ArcadeBrick.from({ x: 0, y: 0, id: 'brick_orange', kind });
  const face = paintFace(lookOf(brick, sprites), sprites);
  const icon = element('canvas', { width: face.width, height: face.height });
  icon.getContext('2d')!.drawImage(face, 0, 0);
  return icon.toDataURL();
}

interface Entry {
  icon: string;
  label: string;
  description: string;
}

function legend(title: string, entries: Entry[]): HTMLElement[] {
  const items = entries.map(({ icon, label, description }) => {
    const words = element('span', {}, element('b', {}, `${label}.`), ' ', description);
    return element('li', {}, element('img', { src: icon, alt: '' }), words);
  });
  return [
    element('h3', {}, title),
    element('ul', { class: 'legend', 'aria-label': title }, ...items),
  ];
}

/** What each thing on the field looks like, and what it does. */
export function legends(sprites: Sprites): HTMLElement[] {
  const powerUps = Object.values(POWER_UPS).map(({ sprite, label, description, isBad }) => {
    return { icon: sprites.url(sprite), label, description, isBad };
  });
  const good = powerUps.filter(({ isBad }) => !isBad);
  const bad = powerUps.filter(({ isBad }) => isBad);
  const bricks = BRICK_KIND_NAMES.map((kind) => {
    const { label, description } = BRICK_KINDS[kind];
    return { icon: kindIconUrl(sprites, kind), label, description };
  });
  return [
    ...legend('Power-ups to catch', good),
    ...legend('Power-ups to dodge', bad),
    ...legend('Kinds of brick', bricks),
  ];
}
