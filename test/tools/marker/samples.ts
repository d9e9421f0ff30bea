import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { checklist } from '../../../tools/assignments/breaker/checklist';
import { plainCriteria } from '../../../tools/marker/Checklist';
import type { Observation as Common } from '../../../tools/marker/observations';
import { itemsWith, pass, type Finding, type Result } from '../../../tools/marker/Result';
import type { BreakoutSighting, Contact } from '../../../tools/assignments/breaker/sightings';

type Observation = Common | BreakoutSighting;

export const ITEM_IDS = plainCriteria(checklist).items;

export function forEachItem<Value>(make: (id: string) => Value): Record<string, Value> {
  return Object.fromEntries(ITEM_IDS.map((id) => [id, make(id)]));
}

export function zipOf(files: Record<string, string | Buffer>, modes: Record<string, number> = {}) {
  const zip = new ZipFile();
  for (const [name, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), name, { mode: modes[name] ?? 0o100644 });
  }
  zip.end();
  return buffer(zip.outputStream);
}

/** A result that passes all but the given items. */
export function resultOf(name: string, findings: Partial<Record<string, Finding>> = {}): Result {
  const items = forEachItem((id) => findings[id] ?? pass('Seen.'));
  const awaitingInstructor = itemsWith({ items }, 'unsure');
  const lists = { advice: [], notes: [], sources: ['sketch.js'], details: { returns: [] } };
  return { name, page: 'index.html', items, awaitingInstructor, ...lists };
}

const shape = {
  x: 260,
  y: 375,
  w: 40,
  h: 10,
  kind: 'fill',
  paint: '',
  alpha: 1,
  scale: 1,
} as const;
const control = { device: 'arrows', left: -1, right: 1, taps: false, speed: 5, coast: 0 } as const;

export const PADDLE: Observation = { type: 'paddle', shape, parts: false, control, probes: 0 };

/** A game whose paddle answers and whose ball flies. */
export const IN_PLAY: Observation[] = [
  PADDLE,
  { type: 'ball', shape: { ...shape, w: 5, h: 5 }, paints: [], launch: [] },
  { type: 'background', colour: [0, 0, 0], showsPage: false },
  { type: 'overview', canvas: true, shapes: 12, menu: false, words: [] },
];

export const SOUND_WALLS = {
  type: 'walls',
  turns: { left: 9, right: 9, top: 9 },
  retraced: { left: 0, right: 0, top: 0 },
} as const;

export function contact(offset: number, more: Partial<Contact> = {}): Observation {
  const usual = { slack: 0.05, radius: 0.125, lowest: 368, incoming: 30, paddleMoving: false };
  return { type: 'contact', outcome: 'returned', offset, ...usual, glued: false, ...more };
}

export function bricks(counts: object = {}): Observation {
  const none = {
    destroyed: 0,
    vanishedAfar: 0,
    unprompted: 0,
    takenAlong: 0,
    shot: 0,
    hits: 0,
    mostHits: 0,
    dents: 0,
    crossings: 0,
  };
  const wall = {
    misplaced: 0,
    rebounded: 0,
    ploughed: 0,
    deflected: 0,
    ploughedAtTimes: 0,
    deflectedAtTimes: 0,
    candidates: 10,
    plain: 10,
    ghostHits: 0,
    ghostCrossings: 0,
    ghostChances: 0,
    ignored: 0,
    immune: 0,
    cutThrough: 0,
    glances: 0,
    outlasting: 0,
    faded: 0,
  };
  return { type: 'bricks', ...none, ...wall, ...counts };
}
