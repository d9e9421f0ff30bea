// Carries out one plan, in the browser's page or in a simulated one.
import type { Item } from '../Item';
import { Ruling } from '../judge/Ruling';
import type { Script } from '../observations';
import { PlayOver, type Driver, type Guide } from './Driver';

/** The name under which a check's code stands in a stack. */
export const CHECK_URL = 'breaker-check.js';
/** The variable to which that code gives its exports. */
export const CHECK_EXPORTS = 'check';

function load(code: string): Item['play'] {
  const source = `${code}\n;${CHECK_EXPORTS}\n//# sourceURL=${CHECK_URL}`;
  return globalThis.eval(source).default;
}

/** Why a play ended before its item had ruled. */
function whyOver({ incidents, crash }: Driver): string {
  if (incidents.reloaded) return 'The page reloaded itself before this could be settled.';
  if (incidents.flooded) return 'The page opened dialogs without end.';
  return crash ? `The game stopped on an error: ${crash}.` : 'It ran out of its budget of frames.';
}

async function playScript(driver: Driver, items: Item[], { item, code }: Script): Promise<void> {
  let ruling: Ruling | undefined;
  let stack: string | undefined;
  try {
    const play = code ? load(code) : items.find(({ id }) => id === item)?.play;
    ruling = await play!(driver);
  } catch (error) {
    const isOver = error instanceof PlayOver;
    if (!isOver && !code) throw error;
    const threw = `The check threw an error: ${String(error).replace(/\.$/, '')}.`;
    ruling = Ruling.unsure(isOver ? error.message || whyOver(driver) : threw);
    stack = code && (error as Error | undefined)?.stack;
  }
  // A check that makes up an object of its own has shown no evidence for it.
  if (!(ruling instanceof Ruling)) return;
  driver.report({ type: 'ruled', item, verdict: ruling.verdict, reason: ruling.reason, stack });
  if (!driver.pictured.has(item)) await driver.picture([item], { parts: {}, paths: [] });
}

export async function carryOut(driver: Driver, guide: Guide, items: Item[]): Promise<void> {
  const { script } = driver.plan;
  try {
    await (script ? playScript(driver, items, script) : guide.carryOut(driver));
  } catch (error) {
    if (!(error instanceof PlayOver)) throw error;
  }
}
