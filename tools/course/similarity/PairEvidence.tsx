// A pair side by side, for the review page and for the page of evidence that a tutor saves.
import type { VNode } from 'preact';
import { groupBy } from '../../common/lists';
import type { Pair } from './Copies';
import type { Block, Excerpt } from './evidence';

export const EVIDENCE_STYLES = `
.block { display: grid; grid-template-columns: 1fr 1fr; gap: 0.5rem; margin-top: 1rem; }
.block > div { min-width: 0; }
.block pre { margin: 0.2rem 0 0; border: 1px solid var(--line); font-size: 12px; white-space: pre-wrap; tab-size: 2; }
.block pre > * { display: block; padding-left: 3.2em; text-indent: -3.2em; }
.block mark { color: inherit; background: light-dark(#fff0b3, #4a3d10); }
`;

export const percentOf = ({ score }: Pair): string => `${Math.round(100 * score)}%`;

/** Pairs that share a work, with the likeliest cluster first. */
export function clustersOf(pairs: Pair[]): Pair[][] {
  const clusterOf = new Map<string, string[]>();
  for (const { a, b } of pairs) {
    const [own, other] = [clusterOf.get(a) ?? [a], clusterOf.get(b) ?? [b]];
    const joined = own === other ? [] : [...own, ...other];
    for (const name of joined) clusterOf.set(name, joined);
  }
  return groupBy(pairs, ({ a }) => clusterOf.get(a)![0]!);
}

function Side({ path, from, lines }: Excerpt): VNode {
  return (
    <div>
      <small>{path}</small>
      <pre>
        {lines.map(({ text, isLit }, index) => {
          const numbered = `${String(from + index).padStart(4)} ${text}`;
          return isLit ? <mark>{numbered}</mark> : <span>{numbered}</span>;
        })}
      </pre>
    </div>
  );
}

export function PairEvidence({ pair, blocks }: { pair: Pair; blocks: Block[] }): VNode {
  return (
    <>
      <p>
        {pair.importer
          ? `${pair.importer} imports its classes from breaker-p5, which is the model answer.`
          : `${percentOf(pair)} of the smaller work’s own code is in the other too, with rare code counting for most.`}{' '}
        Lit lines have the same form, whatever their names and layout. The exercise’s own code is
        left out. A match is no verdict: both may have followed one tutorial.
      </p>
      <div class="block">
        <h3>
          <bdi>{pair.a}</bdi>
        </h3>
        <h3>
          <bdi>{pair.b}</bdi>
        </h3>
      </div>
      {blocks.map(({ a, b }) => (
        <div class="block">
          <Side {...a} />
          <Side {...b} />
        </div>
      ))}
    </>
  );
}
