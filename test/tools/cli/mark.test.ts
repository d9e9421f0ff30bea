import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { breaker, ROOT, useFolders } from '../run';

const makeFolder = useFolders();

test.each([
  [[], /Name a submission/],
  [['nowhere'], /nowhere does not exist/],
  [['notes.txt'], /not an HTML file, a folder or a zip/],
  [['--class', 'notes.txt'], /not a folder/],
  [['index.html', '--rubric', 'none.json'], /none.json cannot be read/],
  [['index.html', '--jobs', '0'], /whole number/],
])('mark %j is a wrong call', (args, message) => {
  const folder = makeFolder({ 'notes.txt': '', 'index.html': '' });
  expect(breaker(folder, 'mark', ...args)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test('a missing browser gets a message that says how to get one', () => {
  const folder = makeFolder({ 'index.html': '' });
  const { status, stderr } = spawnSync(
    process.execPath,
    [join(ROOT, 'dist/cli.js'), 'mark', folder],
    {
      encoding: 'utf8',
      env: { BREAKER_BROWSER: join(folder, 'no-browser') },
    },
  );
  expect([status, stderr]).toEqual([2, expect.stringMatching(/Install Chrome, Edge or Chromium/)]);
});
