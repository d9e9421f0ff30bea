import { setImmediate as turn } from 'node:timers/promises';
import { checklist } from '../../../tools/assignments/breaker/checklist';
import { plainCriteria } from '../../../tools/marker/Checklist';
import { Marker } from '../../../tools/marker/Marker';
import { Unplayable } from '../../../tools/submission/Files';

test('a submission that the machine let down is tried once more, alone, and is then unsure', async () => {
  const marker = new Marker({ jobs: 2, pictures: false });
  const criteria = plainCriteria(checklist);
  const log: string[] = [];
  const submission = (name: string, turns: number, error: Error) => ({
    name,
    async open(): Promise<never> {
      log.push(`+${name}`);
      for (let count = 0; count < turns; count++) await turn();
      log.push(`-${name}`);
      throw error;
    },
  });
  const [a, b] = await Promise.all([
    marker.mark(submission('a', 1, new Error('out of file handles')), criteria),
    marker.mark(submission('b', 9, new Unplayable('It is empty.')), criteria),
    marker.mark(submission('c', 1, new Unplayable('It is empty.')), criteria),
  ]);
  expect(log.join(' ')).toBe('+a +b -a -b +a -a +c -c');
  expect([a.transient, a.result.awaitingInstructor.length]).toEqual([true, 8]);
  expect([b.transient, b.result.cause]).toEqual([false, 'It is empty.']);
});
