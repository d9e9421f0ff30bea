import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { counted } from '../../../common/wording';
import type { PairAnswer } from '../../grading/holds';
import type { Findings, Pair } from '../../similarity/Copies';
import type { Block } from '../../similarity/evidence';
import {
  clustersOf,
  EVIDENCE_STYLES,
  PairEvidence,
  percentOf,
} from '../../similarity/PairEvidence';
import { keepInView, listKeys, useShortcuts } from './keys';
import { addressOf, useAnswer } from './server';
import { SessionContext } from './session';

const STATES = { hold: 'Grades held', dismiss: 'Dismissed' };

function OpenPair({ pair }: { pair: Pair }): VNode {
  const { change } = useContext(SessionContext);
  const { about, answer } = pair;
  const { answer: blocks, fault } = useAnswer<Block[]>('pair', { about });
  /** The same key takes an answer back. */
  const toggle = (given: PairAnswer) => (): void =>
    void change('pair', { about, answer: answer === given ? null : given }, 'this pair');
  useShortcuts({ d: toggle('dismiss'), h: toggle('hold') });
  return (
    <section class="tabs" aria-label="The pair">
      <p class="actions">
        <button onClick={toggle('dismiss')}>
          {answer === 'dismiss' ? 'Open it again' : 'Dismiss'} <kbd>d</kbd>
        </button>
        <button onClick={toggle('hold')}>
          {answer === 'hold' ? 'Release the grades' : 'Hold the grades'} <kbd>h</kbd>
        </button>
        <a href={addressOf('evidence', { about })} download>
          Save the evidence
        </a>
      </p>
      {blocks ? <PairEvidence {...{ pair, blocks }} /> : <p>{fault ?? 'Reading the code…'}</p>}
    </section>
  );
}

function Names({ title, names }: { title: string; names: string[] }): VNode | null {
  if (names.length === 0) return null;
  return (
    <details>
      <summary>
        {title}: {names.length}
      </summary>
      {names.join(', ')}
    </details>
  );
}

/** Submissions that look alike, in clusters. `chosen` names the pair that is open. */
export function CopiesPage({ chosen }: { chosen: string }): VNode {
  const { view, go } = useContext(SessionContext);
  const { answer, fault } = useAnswer<Findings>('copies', { version: view.version });
  // The list stays in sight while an answer brings a newer one.
  const [kept, keep] = useState(answer);
  if (answer && answer !== kept) keep(answer);
  const findings = answer ?? kept;
  const clusters = clustersOf(findings?.pairs ?? []);
  const pairs = clusters.flat();
  const index = Math.max(
    0,
    pairs.findIndex(({ about }) => about === chosen),
  );
  const open = (pair?: Pair): void => pair && go({ copies: pair.about });
  useShortcuts({ ...listKeys((step) => open(pairs[index + step])), Escape: () => go({}) });
  if (!findings)
    return (
      <main class="empty">
        <p role="status">{fault ?? 'Comparing the class’s code…'}</p>
      </main>
    );

  return (
    <main class="copies">
      <style>{EVIDENCE_STYLES}</style>
      <nav class="tabs" aria-label="Pairs">
        <h2>
          {pairs.length === 0 ? 'No pair is' : counted(pairs.length, 'pair is', 'pairs are')} worth
          a look
        </h2>
        <p class="hint">A flag changes no mark, and no student sees it.</p>
        {clusters.map((cluster) => (
          <>
            <h3>{new Set(cluster.flatMap(({ a, b }) => [a, b])).size} alike</h3>
            {cluster.map((pair) => (
              <button
                class="plain"
                aria-current={pair === pairs[index]}
                ref={pair === pairs[index] ? keepInView : undefined}
                onClick={() => open(pair)}
              >
                <b>{percentOf(pair)}</b> <bdi>{pair.a}</bdi> and <bdi>{pair.b}</bdi>{' '}
                {pair.answer && (
                  <span class={`tag ${pair.answer === 'hold' ? 'held' : ''}`}>
                    {STATES[pair.answer]}
                  </span>
                )}
              </button>
            ))}
          </>
        ))}
        <Names title="Too little code to tell" names={findings.tooShort} />
        <Names title="Code that could not all be read" names={findings.unread} />
      </nav>
      {pairs[index] && <OpenPair pair={pairs[index]} />}
    </main>
  );
}
