import { playGame } from '../../../tools/marker/other-pages';
import { fail } from '../../../tools/marker/Result';
import { Unplayable } from '../../../tools/submission/Files';
import { readyPage } from '../../../tools/submission/ready-page';
import { inMemory } from '../../../tools/submission/views';

const PAGE = Buffer.from('<canvas id="c"></canvas><script>c.getContext("2d")</script>');

const draft = (): any => ({
  found: { page: 'index.html', items: { bricks: fail('No brick is drawn.') }, notes: [] },
  served: new Set(),
  answers: true,
  transient: false,
});

test.each<[string, () => Promise<any>, string, boolean]>([
  ['stalls', async () => ({ ...draft(), transient: true }), 'unsure', true],
  ['brings the browser down', () => Promise.reject(new Error('Target closed')), 'unsure', true],
  ['can never be played', () => Promise.reject(new Unplayable('It is too large.')), 'fail', false],
])('a draft’s fail, when its other page %s', async (_, playOther, verdict, isTriedAgain) => {
  const files = inMemory(new Map(['index.html', 'final.html'].map((path) => [path, PAGE])));
  const { found, transient } = await playGame(
    async ({ page }) => (page === 'index.html' ? draft() : playOther()),
    await readyPage(files),
  );
  expect([found.items.bricks.verdict, transient]).toEqual([verdict, isTriedAgain]);
});
