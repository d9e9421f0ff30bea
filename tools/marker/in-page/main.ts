// Runs in a submission's own world before its scripts do. It only watches, and does as it is told:
// all reasoning is in isolated/, where the page cannot reach it.
import { LivePage } from './LivePage';
import { OBSERVERS } from './observers';
import { Wire, type Answer, type Call } from './Wire';

type Methods = Record<string, (...args: unknown[]) => unknown>;

if (window === top && location.protocol === 'http:') {
  const wire = Wire.inPage();
  const page = new LivePage((notice) => wire.send(notice), OBSERVERS);
  const answer = (outcome: Pick<Answer, 'value' | 'failure'>): void =>
    wire.send({ type: 'answer', ...outcome, work: page.work, mishaps: page.incidents.takeNews() });

  wire.listen(async (calls: Call[]) => {
    try {
      let value: unknown;
      for (const [name, args] of calls) {
        value = ((name in page.hands ? page.hands : page) as unknown as Methods)[name]!(...args);
      }
      // A call that needs no wait is answered before it returns.
      answer({ value: value instanceof Promise ? await value : value });
    } catch (error) {
      answer({ failure: String((error as Error).stack ?? error) });
    }
  });
}
