import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT } from '../run';

/** What ESLint says of `code`, as if it stood in the project's `file`. */
function lint(file: string, code: string) {
  const eslint = join(ROOT, 'node_modules/eslint/bin/eslint.js');
  const args = [eslint, '--stdin', '--stdin-filename', file];
  return spawnSync(process.execPath, args, { cwd: ROOT, input: code, encoding: 'utf8' }).stdout;
}

test('a circle of imports is refused, even of types alone', () => {
  expect(lint('sketch/Ball.ts', "export type { Paddle } from './Paddle';")).toContain(
    'sketch/Ball.ts → sketch/Paddle.ts → sketch/Ball.ts',
  );
});

test('the assignment may not import the arcade', () => {
  expect(lint('sketch/Ball.ts', "export { seconds } from './arcade/rules/time';")).toContain(
    'may not import sketch/arcade/rules/time.ts',
  );
});
