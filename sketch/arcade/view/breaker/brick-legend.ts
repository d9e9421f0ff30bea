import { ArcadeBrick } from '../../rules/breaker/ArcadeBrick';
import { BRICK_KIND_NAMES, BRICK_KINDS, type BrickKind } from '../../rules/breaker/brick-kinds';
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

/** What each kind of brick looks like, and what it does. */
export function brickLegend(sprites: Sprites): HTMLElement {
  const items = BRICK_KIND_NAMES.map((kind) => {
    const { label, description } = BRICK_KINDS[kind];
    const icon = element('img', { src: kindIconUrl(sprites, kind), alt: '' });
    return element('li', {}, icon, element('span', {}, element('b', {}, label), ' ', description));
  });
  return element('ul', { class: 'brick-legend', 'aria-label': 'Kinds of brick' }, ...items);
}
