import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession } from 'playwright-core';
import { STALL_SECONDS } from '../limits';
import type { StackFrame } from './Places';
import { Tab } from './Tab';

/** The page has been stuck for longer already. This is only to get back to where that was. */
const SECONDS_TO_GET_STUCK = 2;

/**
 * The stack on which a page was stuck. The debugger slows a page and cannot join one that is stuck,
 * so the last trial is run again with it.
 */
export async function findLoop(browser: Browser, stuck: Tab): Promise<StackFrame[]> {
  const { lastTrial, site } = stuck;
  const tab = new Tab(site, stuck.script, SECONDS_TO_GET_STUCK);
  try {
    await tab.open(browser);
    if (!tab.session || !lastTrial) return [];
    const pause = await attachDebugger(tab.session);
    await tab.run(lastTrial.url, lastTrial.plan);
    if (tab.stop !== 'hang') return [];
    return await Promise.race([pause(), sleep(1000 * STALL_SECONDS, [], { ref: false })]);
  } finally {
    await tab.close();
  }
}

/** Gives a function that pauses the page, and gives its stack. */
async function attachDebugger(session: CDPSession): Promise<() => Promise<StackFrame[]>> {
  const urls = new Map<string, string>();
  session.on('Debugger.scriptParsed', ({ scriptId, url }) => urls.set(scriptId, url));
  await session.send('Debugger.enable');
  // A `debugger` statement that a student has left in would pause the page too.
  await session.send('Debugger.setBreakpointsActive', { active: false });
  return () =>
    new Promise((resolve, reject) => {
      session.once('Debugger.paused', ({ callFrames }) =>
        resolve(
          callFrames.map(({ location: { scriptId, lineNumber, columnNumber = 0 } }) => ({
            url: urls.get(scriptId) ?? '',
            line: lineNumber + 1,
            column: columnNumber + 1,
          })),
        ),
      );
      session.send('Debugger.setBreakpointsActive', { active: true }).catch(reject);
      session.send('Debugger.pause').catch(reject);
    });
}
