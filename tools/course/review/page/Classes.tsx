import type { VNode } from 'preact';
import { counted } from '../../../common/wording';
import type { Code } from '../reading/code';
import type { CodeSpan } from '../reading/source';
import type { DeclaredType } from '../reading/types';
import { shortener } from './Source';

/** The student's classes and interfaces, each under the one that it extends. */
export function Classes({
  code,
  showSource,
}: {
  code: Code;
  showSource: (at: CodeSpan) => void;
}): VNode {
  const { types, filledIn, unparsed } = code;
  const short = shortener(code);
  const byName = new Map(types.map((type) => [type.name, type]));
  const parentOf = (type: DeclaredType): DeclaredType | undefined =>
    byName.get(type.extends[0]?.split('<')[0] ?? '');
  const shown = new Set<DeclaredType>();

  const branch = (type: DeclaredType): VNode | null => {
    if (shown.has(type)) return null;
    shown.add(type);
    const { name, kind, methods, place } = type;
    const children = types.filter((other) => parentOf(other) === type);
    return (
      <li>
        <div class="type">
          <code>
            <i>{kind}</i> <b>{name}</b>
            {(['extends', 'implements'] as const).map(
              (word) =>
                type[word].length > 0 && (
                  <>
                    {' '}
                    <i>{word}</i> {type[word].join(', ')}
                  </>
                ),
            )}
          </code>
          <button class="link" onClick={() => showSource(place)}>
            {short(place.path)}:{place.from}
          </button>
          {methods.length > 0 && <small>{methods.join(' · ')}</small>}
        </div>
        {children.length > 0 && <ul>{children.map(branch)}</ul>}
      </li>
    );
  };
  const interfaces = types.filter(({ kind }) => kind === 'interface').length;
  return (
    <>
      <h2>
        {counted(types.length - interfaces, 'class', 'classes')} and{' '}
        {counted(interfaces, 'interface')} of their own
      </h2>
      {unparsed.length > 0 && (
        <p class="notice">
          These files could not be parsed, and may hold more: {unparsed.join(', ')}
        </p>
      )}
      {/* The second pass finds those that extend each other in a circle. */}
      <ul>{[...types.filter((type) => !parentOf(type)), ...types].map(branch)}</ul>
      {filledIn.length > 0 && <h3>The exercise’s, which they wrote in</h3>}
      <ul>{filledIn.map(branch)}</ul>
    </>
  );
}
