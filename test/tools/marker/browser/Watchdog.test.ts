import { Watchdog, type Limit } from '../../../../tools/marker/browser/Watchdog';

/** The page is loaded again this often, and its processor time then starts from 0. */
const LOAD_SECONDS = 50;

/** Runs real seconds, in each of which the page gets `share` of a processor. Gives the first limit met. */
function watch(seconds: number, share: number, sign?: 'step' | 'pulse') {
  const met: [Limit, number][] = [];
  let second = 0;
  const watchdog = new Watchdog(10, (limit) => met.push([limit, second]));
  while (++second <= seconds) {
    if (sign) watchdog.sign({ type: 'sign', of: sign, bytes: 0 });
    watchdog.tick();
    watchdog.reading((((second - 1) % LOAD_SECONDS) + 1) * share);
  }
  return met[0];
}

test('an endless loop is found by its processor time, however busy the machine is', () => {
  expect(watch(1000, 1)).toEqual(['hang', 11]);
  expect(watch(1000, 1 / 16)).toEqual(['hang', 161]);
});

test('a game that moves on may take any real time, and 120 s of processor time', () => {
  expect(watch(5000, 1 / 64, 'step')).toBeUndefined();
  expect(watch(1000, 1, 'step')).toEqual(['time', 121]);
});

test('a page that gets no processor, or only waits, meets the backstop and is no endless loop', () => {
  expect(watch(15, 0)).toBeUndefined();
  expect(watch(1000, 0)).toEqual(['stall', 61]);
  expect(watch(1000, 0.001, 'pulse')).toEqual(['stall', 61]);
});
