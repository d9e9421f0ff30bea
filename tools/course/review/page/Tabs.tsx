import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { GradeLine } from '../../grading/Grade';
import type { Code } from '../reading/code';
import type { CodeSpan } from '../reading/source';
import type { TypeErrorAt } from '../reading/type-errors';
import { Classes } from './Classes';
import { Evidence } from './Evidence';
import { Facts } from './Facts';
import { Game } from './Game';
import { History } from './History';
import { useShortcuts } from './keys';
import { Readme } from './Readme';
import { Repeats } from './Repeats';
import { useAnswer } from './server';
import { Source } from './Source';
import type { OpenStudent } from './useStudent';
import { when } from './words';

const TABS = ['Evidence', 'Game', 'README', 'Source', 'Repeats', 'Classes', 'History'] as const;
type Tab = (typeof TABS)[number];

/** The tab that helps with a line. Any rubric's lines are known by their words. */
function tabFor({ kind, id, title }: GradeLine, hasOnlyWords: boolean): Tab {
  if (kind === 'late') return 'History';
  if (hasOnlyWords) return 'README';
  if (kind === 'item') return 'Evidence';
  if (/repe(at|tit)|duplicat/i.test(id + title)) return 'Repeats';
  if (/design|inherit|\boo/i.test(`${id} ${title}`)) return 'Classes';
  return /readme|extension|report|document/i.test(id + title) ? 'README' : 'Source';
}

export function Tabs({ student, line }: { student: OpenStudent; line: GradeLine }): VNode {
  const { attempt, attempts } = student;
  const [chosen, choose] = useState<{ tab: Tab; lineId: string; presses: number }>();
  const [shownHash, showAttempt] = useState<string>();
  const [place, setPlace] = useState<CodeSpan>();
  const earlier = attempts.find(({ hash }) => hash === shownHash && hash !== attempt.hash);
  const about = { key: attempt.key, attempt: earlier?.id ?? attempt.id };
  const { answer: code, fault } = useAnswer<Code>('code', about);
  const errors = useAnswer<TypeErrorAt[] | null>('type-errors', about);

  // The tab follows the line, but a game goes on while its items are being settled.
  const isKept = chosen?.lineId === line.id || (chosen?.tab === 'Game' && line.kind === 'item');
  // Such as a link to a repository, or a PDF, where the marker found nothing to play.
  const hasOnlyWords =
    attempt.result.page === null &&
    code?.sources.length === 0 &&
    attempt.texts.length + code.attachments.length > 0;
  const tab = chosen && isKept ? chosen.tab : tabFor(line, hasOnlyWords);
  const show = (next: Tab): void =>
    choose({ tab: next, lineId: line.id, presses: (chosen?.presses ?? 0) + 1 });
  const showSource = (at?: CodeSpan, hash = shownHash): void => {
    setPlace(at);
    showAttempt(hash);
    show('Source');
  };
  const panel = useRef<HTMLDivElement>(null);
  const scroll = (pages: number) => (): void => {
    const scroller = panel.current!.querySelector('.files') ?? panel.current!;
    scroller.scrollBy({ top: pages * scroller.clientHeight * 0.8 });
  };
  useShortcuts({
    ...Object.fromEntries(TABS.map((each, index) => [index + 1, () => show(each)])),
    g: () => show('Game'),
    ...(tab !== 'Source' && { C: () => show('Source'), J: () => show('Source') }),
    ' ': scroll(1),
    PageDown: scroll(1),
    PageUp: scroll(-1),
  });

  const content = (): VNode => {
    if (tab === 'Evidence') return <Evidence {...{ student, line }} />;
    if (tab === 'Game') return <Game key={about.attempt} about={about} presses={chosen!.presses} />;
    if (tab === 'History')
      return <History student={student} show={(hash) => showSource(undefined, hash)} />;
    if (!code) return <p class="empty">{fault ?? 'Reading the files…'}</p>;
    if (tab === 'README') return <Readme {...{ code, about }} texts={attempt.texts} />;
    if (code.sources.length === 0)
      return (
        <p class="empty">{code.fault ?? 'The submission has no source file that can be shown.'}</p>
      );
    if (tab === 'Source') {
      const { hash } = earlier ?? attempt;
      return (
        <Source
          {...{ code, student, hash, place }}
          errors={errors.answer ?? []}
          show={showSource}
        />
      );
    }
    return tab === 'Repeats' ? (
      <Repeats {...{ code, showSource }} />
    ) : (
      <Classes {...{ code, showSource }} />
    );
  };
  const counts: Partial<Record<Tab, number>> = {
    Repeats: code?.repeats.length,
    Classes: code?.types.length,
  };
  return (
    <section class="tabs">
      <div role="tablist">
        {TABS.map((each, index) => (
          <button role="tab" aria-selected={each === tab} onClick={() => show(each)}>
            <kbd>{index + 1}</kbd> {each}{' '}
            {counts[each] !== undefined && <small>{counts[each]}</small>}
          </button>
        ))}
      </div>
      <Facts {...{ code, errors, showSource }} showReadme={() => show('README')} />
      {earlier && tab !== 'Evidence' && (
        <p class="notice">
          These are the files of another attempt, from {when(earlier.receivedAt)}.{' '}
          <button onClick={() => showAttempt(undefined)}>Show the one that counts</button>
        </p>
      )}
      <div key={tab} ref={panel} role="tabpanel" aria-label={tab} class={tab.toLowerCase()}>
        {content()}
      </div>
    </section>
  );
}
