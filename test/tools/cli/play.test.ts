import { readFileSync } from 'node:fs';
import { breaker, useFolders } from '../run';

const folder = useFolders()({
  'mine.json': '{ "name": "</script>$&", "bricks": [{ "x": 20, "y": 30, "id": "brick_red" }] }',
  'bad.json': '{ "bricks": [',
});

function openedIn(stdout: string) {
  const page = readFileSync(new URL(/file:\S+/.exec(stdout)![0]), 'utf8');
  return JSON.parse(/id="data-opened">(.*?)<\/script>/.exec(page)![1]);
}

test('it prints the address of the page', () => {
  expect(openedIn(breaker(folder, 'play', '--no-open').stdout)).toEqual([]);
});

test('levels are built into the page at that address, with their names as text', () => {
  expect(openedIn(breaker(folder, 'play', '--no-open', 'mine.json').stdout)).toMatchObject([
    { name: '</script>$&', styles: [{ id: 'brick_red' }], bricks: [[20, 30, 0]] },
  ]);
});

test('a bad level is reported, and nothing is opened', () => {
  expect(breaker(folder, 'play', 'mine.json', 'bad.json')).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('bad.json:1:14: error:'),
  });
});
