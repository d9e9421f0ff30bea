import type { VNode } from 'preact';
import { counted } from '../../../common/wording';
import type { Code } from '../reading/code';
import type { CodeSpan } from '../reading/source';
import { Listing } from './Listing';
import { shortener } from './Source';

/** Blocks of code that appear twice, side by side. */
export function Repeats({
  code,
  showSource,
}: {
  code: Code;
  showSource: (at: CodeSpan) => void;
}): VNode {
  const { repeats, sources } = code;
  const short = shortener(code);
  const copied = new Set(
    repeats.flatMap(([, { path, from, to }]) =>
      Array.from({ length: to - from + 1 }, (_, index) => `${from + index} ${path}`),
    ),
  );
  const side = (stretch: CodeSpan): VNode => {
    const { path, from, to } = stretch;
    return (
      <div>
        <button class="link" onClick={() => showSource(stretch)}>
          {short(path)}, lines {from} to {to}
        </button>
        <Listing file={sources.find((file) => file.path === path)!} {...{ from, to }} />
      </div>
    );
  };
  return (
    <>
      <h2>
        {repeats.length === 0
          ? 'No block of code appears twice'
          : `${counted(repeats.length, 'repeated block')}, ${counted(copied.size, 'line')} in all`}
      </h2>
      <p class="hint">
        Exact copies are found, and so is logic that differs only in its names and values. Tests and
        the exercise’s own lines are left out.
      </p>
      {repeats.map((pair) => (
        <div class="pair">{pair.map(side)}</div>
      ))}
    </>
  );
}
