import { execFile } from 'node:child_process';

const MOST_SHOWN = 10;

/** What the compiler finds wrong with the project of the current folder, if anything. */
export async function typeErrors(signal?: AbortSignal): Promise<string | undefined> {
  const compiler = [require.resolve('typescript/bin/tsc'), '--pretty', 'false'];
  const output = await new Promise<string>((resolve) => {
    execFile(process.execPath, compiler, { signal }, (error, stdout) =>
      resolve(stdout || (error?.message ?? '')),
    );
  });
  if (!output) return undefined;
  // The compiler names the type of `p` by the whole path of its file.
  const text = output.replace(/import\("[^"]*@types\/p5[^"]*"\)/g, 'p5');
  const errors = text.trim().split(/\r?\n(?=\S)/);
  const shown = errors
    .slice(0, MOST_SHOWN)
    .map((error) => error.replace(/^(.+?)\((\d+),\d+\): error /, 'Type error at $1:$2, '));
  if (errors.length > MOST_SHOWN) shown.push(`There are ${errors.length - MOST_SHOWN} more.`);
  return shown.join('\n');
}
