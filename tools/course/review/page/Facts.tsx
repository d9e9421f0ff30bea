import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { counted } from '../../../common/wording';
import type { Code } from '../reading/code';
import type { CodeSpan } from '../reading/source';
import type { TypeErrorAt } from '../reading/type-errors';
import { headingsToDo } from './markdown';
import type { Asked } from './server';

interface Props {
  code?: Code;
  /** The answer is null for work with no TypeScript. */
  errors: Asked<TypeErrorAt[] | null>;
  showSource: (at?: CodeSpan) => void;
  showReadme: () => void;
}

/** What can be said of the student's own work at a glance. Each fact leads to its evidence. */
export function Facts({ code, errors, showSource, showReadme }: Props): VNode {
  const toDo = useMemo(() => headingsToDo(code?.readme?.text ?? ''), [code]);
  if (!code?.sources.length) return <p class="facts" />;
  const total = (field: 'ownLines' | 'ownTests'): number =>
    code.sources.reduce((sum, file) => sum + file[field], 0);
  const tested = code.sources.find(({ ownTests }) => ownTests > 0);
  const [error] = errors.answer ?? [];
  const fact = (text: string, isFault: boolean, show: () => void): VNode => (
    <button class={`tag ${isFault ? 'unsure' : ''}`} onClick={show}>
      {text}
    </button>
  );
  return (
    <p class="facts" aria-label="Facts">
      {fact(`${counted(total('ownLines'), 'line')} of their own`, false, () => showSource())}
      {fact(`${counted(total('ownTests'), 'test')} of their own`, false, () =>
        showSource(tested && { path: tested.path, from: 0, to: 0 }),
      )}
      {!code.readme && fact(code.unreadReadme ? 'README not read' : 'No README', true, showReadme)}
      {toDo.length > 0 && fact(`README still TODO: ${toDo.join(', ')}`, true, showReadme)}
      {errors.answer &&
        fact(counted(errors.answer.length, 'type error'), error !== undefined, () =>
          showSource(error && { path: error.path, from: error.line, to: error.line }),
        )}
      {errors.fault && <small>Types were not checked. {errors.fault}</small>}
    </p>
  );
}
