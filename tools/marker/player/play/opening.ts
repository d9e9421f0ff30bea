// The way from a page's first screen to a paddle that answers.
import { isPointer, type Device, type Shape } from '../../observations';
import { spot } from '../geometry';
import { paddleLike } from '../see/SeenPaddle';
import { VisitOver, type Visit } from '../Visit';
import { likelyActions, mayBeMenu, perform, SECONDS_PER_ACTION } from './actions';
import { KEYS, POINTER_HEIGHT, POINTERS } from './Steering';

/** The mouse goes this share of the field to each side, which is within any game's walls. */
const POINTER_SWING = 1 / 6;
/** The arrows get every likely action. By the later tries, a way in is known to be short or not there. */
const MOST_ACTIONS = { arrows: 14, letters: 5, mouse: 8, drag: 3 };
/** The first few actions are the likeliest on each screen, even if another screen has had them. */
const FIRST_ACTIONS = 3;
/** Long enough for a paddle to move and to stop, and short enough that a ball in flight is not lost. */
const PUSH_FRAMES = 5;
const REST_FRAMES = 3;
const GLIDE_FRAMES = 60;
const LOOKS_BEFORE_LEFT = 3;

/** Pauses wherever the game may have become ready. In between, it tries what a player would. */
export async function* chances(visit: Visit, device: Device): AsyncGenerator<void> {
  const tried = new Set<string>();
  for (let count = 0; count <= MOST_ACTIONS[device]; count++) {
    const until = visit.seconds + SECONDS_PER_ACTION;
    while (visit.seconds < until) yield;

    // What did nothing on one screen may be just what the next one wants.
    const screen = `${visit.words.gist()} ${mayBeMenu(visit.field) && visit.field.shapes.length}`;
    const key = (action: object): string => screen + JSON.stringify(action);
    const actions = likelyActions(visit).filter((each) => !tried.has(key(each)));
    const action = actions.find((each) => !tried.has(JSON.stringify(each))) ?? actions[0];
    const next = count < FIRST_ACTIONS ? actions[0] : action;
    if (!next) return;
    tried.add(key(next)).add(JSON.stringify(next));
    await perform(visit, next);
  }
}

/** Asks the paddle to go one way, -1 or 1, until `stop` is called. */
export function push({ hands, field }: Visit, device: Device, way: number): () => void {
  if (isPointer(device)) {
    const x = field.width * (1 / 2 + way * POINTER_SWING);
    hands[POINTERS[device]]({ x, y: POINTER_HEIGHT });
    return () => {};
  }
  const key = KEYS[device][way < 0 ? 0 : 1];
  hands.press(key);
  return () => hands.release(key);
}

/** Rests, then pushes right, left and right. Gives the shapes before and after each of the four. */
export async function probe(visit: Visit, device: Device): Promise<Shape[][]> {
  if (isPointer(device)) await comeToRest(visit);
  const looks = [visit.field.shapes];
  for (const way of [0, 1, -1, 1]) {
    await nudge(visit, device, way).catch((error: unknown) => {
      // A game may be lost within the probe, and the first two pushes may have shown enough.
      if (!(error instanceof VisitOver) || looks.length < LOOKS_BEFORE_LEFT) throw error;
    });
    looks.push(visit.field.shapes);
  }
  return looks;
}

/** A paddle may glide toward the pointer, and still be on its way from the probe before. */
async function comeToRest(visit: Visit): Promise<void> {
  const places = (): string => paddleLike(visit.field.shapes, visit.field.width).map(spot).join();
  let before;
  for (let count = 0; count < GLIDE_FRAMES && places() !== before; count += REST_FRAMES) {
    before = places();
    await visit.skip(REST_FRAMES);
  }
}

async function nudge(visit: Visit, device: Device, way: number): Promise<void> {
  if (way !== 0) {
    const stop = push(visit, device, way);
    // Twice as long to the left, so that a paddle with momentum turns round, and ends mid-field.
    await visit.skip(way < 0 ? 2 * PUSH_FRAMES : PUSH_FRAMES);
    stop();
  }
  await visit.skip(REST_FRAMES);
}

/** Does again just what was done before the paddle was found. */
export async function reopen(visit: Visit): Promise<void> {
  const { probes = 0, control } = visit.plan.paddle ?? {};
  const device = control?.device ?? 'arrows';
  const way = chances(visit, device);
  for (let count = 0; !(await way.next()).done && count < probes; count++) {
    await probe(visit, device);
  }
}
