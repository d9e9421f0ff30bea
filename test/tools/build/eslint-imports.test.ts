import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../run';

/** What ESLint says of `code`, as if it stood in the project's `file`. */
function lint(file: string, code: string) {
  const eslint = join(ROOT, 'node_modules/eslint/bin/eslint.js');
  const args = [eslint, '--stdin', '--stdin-filename', file];
  return spawnSync(process.execPath, args, { cwd: ROOT, input: code, encoding: 'utf8' }).stdout;
}

test('a circle of imports is refused, even of types alone, and so is a layer out of reach', () => {
  const said = lint(
    'sketch/Ball.ts',
    "export type { Paddle } from './Paddle';\nexport { seconds } from './arcade/rules/time';",
  );
  expect(said).toContain('sketch/Ball.ts → sketch/Paddle.ts → sketch/Ball.ts');
  expect(said).toContain('may not import sketch/arcade/rules/time.ts');
});

test('a circle between folders is refused, though no two files are in one', () => {
  expect(lint('tools/marker/judge/new.ts', "export * from '../driver/random';")).toContain(
    'tools/marker/judge → tools/marker/driver → tools/marker/judge',
  );
});
