import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, useFolders } from '../../tools/run';

const makeFolder = useFolders();

test('a run clears its own browser profile and a killed run’s, and leaves a running one’s', () => {
  const ended = spawnSync(process.execPath, ['-e', '']).pid;
  const running = `breaker-browser-${process.pid}-a`;
  const temporary = makeFolder({ [`breaker-browser-${ended}-a/x`]: '', [`${running}/x`]: '' });
  const work = makeFolder({ 'App.java': '' });
  spawnSync(process.execPath, [join(ROOT, 'dist/cli.js'), 'mark', work], {
    env: { ...process.env, TMPDIR: temporary },
  });
  expect(readdirSync(temporary)).toEqual([running]);
});
