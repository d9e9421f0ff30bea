import { FIELD_HEIGHT, type Shape } from '../../../observations';
import { contains } from '../../../driver/geometry';
import { findAll, finishAnimations, isShown } from '../../dom';
import type { PageClock } from '../../PageClock';
import { colourBehind, inkOf } from '../ink';
import { isInField, LARGE_SHARE, type Observer, type Scene } from '../Observer';
import { appearanceOf, isOutOfFlow, type Appearance } from './appearance';
import { findField, insideOf, isRoomy, type Box, type Piece } from './find-field';

/** More elements than this are no game's, and the rest of them are not looked at. */
const MOST_ELEMENTS = 3000;
/** What a frame's layout costs, and reading one element's style, in a canvas's drawing calls. */
const WORK = { layout: 100, style: 10 };
/** A game that has changed nothing for this many milliseconds is waiting, and each turn is a frame. */
const IDLE_MS = 200;
/** No display shows a game's every step if they come more often than this, in milliseconds. */
const SHORTEST_FRAME_MS = 9.5;
/** The field is looked for again once this many times as much is showing, as after a menu. */
const GROWTH = 1.5;
/** Edges that are closer than this, in units, are one. */
const SAME_EDGE = 0.5;
const CHANGES = { subtree: true, childList: true, attributes: true, characterData: true };

/** Sees a game whose parts are HTML or SVG elements. Styles are read again only where they changed. */
export class ElementObserver implements Observer {
  work = 0;
  private pieces = new Map<Element, Piece>();
  private readonly changed = new Set<Element>();
  /** Elements have come or gone, or nobody was watching. */
  private isStale = true;
  private field?: Element;
  private thingsWhenFound = 0;
  private scene?: Scene;
  private changedAt = 0;
  private lookedAt = { now: 0, turn: 0 };
  private readonly watcher = new MutationObserver((records) => this.note(records));

  constructor(private readonly clock: PageClock) {}

  install(): void {
    // A picture that arrives changes no attribute.
    const onLoad = ({ target }: Event): unknown =>
      target instanceof Image && this.changed.add(target);
    document.addEventListener('load', onLoad, true);
  }

  get painted(): boolean {
    if (!this.field) return false;
    this.note(this.watcher.takeRecords());
    const { now, turn } = this.clock;
    if (now - this.lookedAt.now < SHORTEST_FRAME_MS) return false;
    return this.changed.size > 0 || (turn > this.lookedAt.turn && now - this.changedAt > IDLE_MS);
  }

  look(readLayout: boolean): Scene | undefined {
    const { now, turn } = this.clock;
    this.lookedAt = { now, turn };
    this.note(this.watcher.takeRecords());
    const hasChanged = this.isStale || this.changed.size > 0;
    if (hasChanged) this.changedAt = now;
    // Until there is a field, this may be the page of a game that has yet to make its canvas.
    if (this.field ? !hasChanged && !readLayout : !(hasChanged && readLayout)) return this.scene;

    finishAnimations();
    // A shadow tree keeps its animations to itself.
    for (const root of new Set([...this.changed].map((element) => element.getRootNode())))
      if (root instanceof ShadowRoot) finishAnimations(root);
    const movesOthers = this.isStale || readLayout || ![...this.changed].every(isOutOfFlow);
    this.readStyles();
    this.work += WORK.layout;
    if (movesOthers) this.readBoxes();
    this.keepField();
    return (this.scene = this.field && this.sceneOf(this.field));
  }

  private note(records: MutationRecord[]): void {
    for (const { type, target, addedNodes, removedNodes } of records) {
      const parent = target instanceof ShadowRoot ? target.host : target.parentElement;
      const element = target instanceof Element ? target : parent;
      // The marker's own overlay is a child of the root.
      if (!element || (type === 'childList' && element === document.documentElement)) continue;
      this.changed.add(element);
      this.isStale ||= [...addedNodes, ...removedNodes].some((node) => node instanceof Element);
    }
    if (this.clock.now - this.lookedAt.now < 10 * IDLE_MS) return;
    // Another observer has found the game, which must not be slowed for nothing.
    this.watcher.disconnect();
    this.isStale = true;
  }

  private readStyles(): void {
    const read = (element: Element): Piece => {
      this.work += WORK.style;
      const appearance = appearanceOf(element);
      return { box: boxOf(element, appearance), appearance };
    };
    const changed = new Set(
      [...this.changed].flatMap((each) => [each, ...each.querySelectorAll('*')]),
    );
    if (this.isStale) {
      const all = findAll('body, body *, :host *').slice(0, MOST_ELEMENTS);
      for (const root of [document, ...all.flatMap(({ shadowRoot }) => shadowRoot ?? [])])
        this.watcher.observe(root, CHANGES);
      const known = (each: Element): Piece | undefined =>
        changed.has(each) ? undefined : this.pieces.get(each);
      this.pieces = new Map(all.map((each) => [each, known(each) ?? read(each)]));
    } else {
      for (const each of changed) if (this.pieces.has(each)) this.pieces.set(each, read(each));
    }
    this.changed.clear();
    this.isStale = false;
  }

  private readBoxes(): void {
    for (const [element, piece] of this.pieces) {
      if (piece.appearance) piece.box = boxOf(element, piece.appearance);
    }
    this.work += this.pieces.size;
  }

  /** A field is kept while it shows, so that places stay the same when things go. */
  private keepField(): void {
    const things = [...this.pieces.values()].filter(({ appearance }) => appearance).length;
    const shows = this.field?.isConnected && isShown(this.field);
    if (shows && things <= this.thingsWhenFound * GROWTH) return;
    this.thingsWhenFound = things;
    for (const [element, piece] of this.pieces) piece.box = boxOf(element, piece.appearance);
    // What stands in the page while its canvas is hidden is a menu.
    const hasHiddenCanvas = findAll('canvas').some((canvas) => !isShown(canvas));
    this.field = hasHiddenCanvas ? undefined : findField(this.pieces);
  }

  private sceneOf(element: Element): Scene {
    const area: Box = insideOf(element).toJSON();
    const scale = FIELD_HEIGHT / area.height;
    const width = area.width * scale;
    const behind = inkOf(colourBehind(element) ?? 'transparent');
    let shapes: Shape[] = [];
    const outside: Shape[] = [];
    for (const [each, { box, appearance }] of this.pieces) {
      const isScenery =
        isRoomy(box) || box.width * box.height > area.width * area.height * LARGE_SHARE;
      if (!appearance || isScenery || !box.width || !box.height) continue;
      const { kind, paint, alpha, radius, edge = paint } = appearance;
      const [w, h] = [box.width * scale, box.height * scale];
      const [x, y] = [(box.x - area.x) * scale + w / 2, (box.y - area.y) * scale + h / 2];
      const round = 2 * radius >= Math.max(box.width, box.height);
      const shape = { x, y, w, h, kind, paint, alpha, scale, round };
      // A thing of the field's own colour shows nothing, and hides a thing that it is laid exactly on.
      const isUnder = (other: Shape): boolean =>
        contains(shape, other, SAME_EDGE) && contains(other, shape, SAME_EDGE);
      if (paint === behind.name && edge === paint)
        shapes = shapes.filter((other) => !isUnder(other));
      else if (isInField(shape, width)) shapes.push(shape);
      else if (element.contains(each)) outside.push(shape);
    }
    const pixelsPerUnit = 1 / scale;
    const front = element === document.documentElement ? document.body : element;
    const where = { element, front, area: () => insideOf(element), showsPage: false };
    return { ...where, width, pixelsPerUnit, shapes, outside, captions: [] };
  }
}

/** An element that spins keeps its size, as a sprite does. */
function boxOf(element: Element, appearance?: Appearance): Box {
  // Copied, since a DOMRect asks the browser for each number every time.
  const { x, y, width, height } = element.getBoundingClientRect();
  if (appearance?.thickness) {
    const [w, h] = [width || appearance.thickness, height || appearance.thickness];
    return { x: x + (width - w) / 2, y: y + (height - h) / 2, width: w, height: h };
  }
  if (!appearance?.isTurned || !(element instanceof HTMLElement)) return { x, y, width, height };
  const { offsetWidth: w, offsetHeight: h } = element;
  const [across, down] = width > height === w > h ? [w, h] : [h, w];
  return { x: x + (width - across) / 2, y: y + (height - down) / 2, width: across, height: down };
}
