import type { VNode } from 'preact';
import { counted } from '../../../common/wording';
import type { CodeView, CodeSpan } from '../api';
import { languageOf, Listing } from './Listing';
import { shortener } from './Source';

/** Blocks of code that appear twice, side by side. */
export function Repeats({
  code,
  showSource,
}: {
  code: CodeView;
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
    const lines = sources
      .find((file) => file.path === path)!
      .text.split('\n')
      .slice(from - 1, to);
    const indent = Math.min(
      ...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)),
    );
    const language = languageOf(path).replace('xml', 'typescript');
    return (
      <div>
        <button class="link" onClick={() => showSource(stretch)}>
          {short(path)}, lines {from} to {to}
        </button>
        <Listing
          text={lines.map((line) => line.slice(indent)).join('\n')}
          language={language}
          firstLine={from}
        />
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
        Exact copies are found, and so is logic that differs only in its names and values. Tests are
        left out.
      </p>
      {repeats.map((pair) => (
        <div class="pair">{pair.map(side)}</div>
      ))}
    </>
  );
}
