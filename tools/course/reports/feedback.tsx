// feedback.html: the page that a student gets. It has the grade, and then what to mend. Holds, private
// notes and doubts of the marker's that a tutor has settled are none of the student's concern.
import type { VNode } from 'preact';
import { counted, formatNumber } from '../../common/wording';
import type { Figure } from '../../marker/Assignment';
import type { Clip, Clips } from '../../marker/clips';
import type { Pictures } from '../../marker/Result';
import { currentDecisions } from '../grading/decisions';
import { describeValue, linesToShow, pictureFor, type Entry } from '../grading/Entry';
import type { GradeLine } from '../grading/Grade';
import type { MarksFolder, Row } from '../grading/MarksFolder';
import type { Decision } from '../store/records';
import { CLIP_SCRIPT, CLIP_STYLES, ClipPlayer } from './ClipPlayer';
import { htmlPage } from './page';

const STYLES = `
body { max-width: 46rem; }
h1 { margin: 0; font-size: 1.2rem; }
h2 { margin: 2rem 0 0.5rem; font-size: 1.2rem; }
h3 { display: flex; justify-content: space-between; gap: 1rem; margin: 0; font-size: 1em; }
h3 span { white-space: nowrap; }
p { margin: 0.4rem 0; }
.grade { font-size: 2.2rem; font-weight: 700; line-height: 1.2; }
.grade small { display: block; }
article { padding: 0.7rem 0; border-top: 1px solid var(--line); }
.lost span { color: var(--fail); }
.open span { color: var(--open); }
.full span { color: var(--pass); }
.full article { padding: 0.4rem 0; }
.full h3 { font-weight: 400; }
blockquote { margin: 0.5rem 0; padding-left: 0.7rem; border-left: 3px solid #3b82f6; white-space: pre-line; }
figure { margin: 0.5rem 0; }
img, figure { display: block; max-width: min(100%, 26rem); }
pre { margin: 0.4rem 0; padding: 0.4rem 0.6rem; background: #8882; font-size: 0.85rem; white-space: pre-wrap; tab-size: 2; }
summary { color: var(--quiet); font-size: 0.85rem; cursor: pointer; }
`;

/** The grade as it stands in the course system's sheet. */
export interface Uploaded {
  points: number;
  max: number;
}

export interface Feedback extends Entry {
  pictures: Pictures;
  clips?: Clips;
  figure?: Figure;
  /** The comments on lines of code. */
  onCode: Decision[];
  uploaded?: Uploaded;
}

/** The marker's reason, unless a tutor has scored the line in a way that it does not explain. */
function reasonOn({ finding, value }: GradeLine): string | undefined {
  const verdict = value === null ? 'unsure' : value === 1 ? 'pass' : 'fail';
  return finding?.verdict === verdict ? finding.reason : undefined;
}

function Comments({ on, hash }: { on: Decision[]; hash: string }): VNode[] {
  return on
    .filter(({ comment }) => comment !== '')
    .map(({ comment, by, hash: seen }) => (
      <blockquote>
        {comment}{' '}
        <small>
          — {by}
          {seen !== hash && ', on an earlier attempt'}
        </small>
      </blockquote>
    ));
}

function pointsOn({ kind, value, points, max }: GradeLine): string {
  if (kind === 'late')
    return value === null ? '' : points < 0 ? formatNumber(points) : 'no penalty';
  if (max === 0) return '';
  return `${value === null ? '?' : formatNumber(points)} of ${max}`;
}

/** What the rubric itself says of the score. */
function meaningOf(line: GradeLine): string | undefined {
  const { kind, value, found, points, perDay, levels, from, extension } = line;
  if (kind === 'late') {
    const days = formatNumber(extension?.days ?? 0);
    const after = extension?.days
      ? `, even with your extension of ${counted(Number(days), 'day')}`
      : '';
    return value ? `It was ${perDay ? describeValue(line, value) : 'late'}${after}.` : undefined;
  }
  if (from && value === found) return from.reason;
  return levels?.find((level) => value !== null && level.points === points)?.description;
}

/** The clip if there is one, with the screenshot folded away beneath it. */
function Picture({ id, jpeg, clip }: { id: string; jpeg?: string; clip?: Clip }): VNode | null {
  if (clip) {
    return (
      <>
        <ClipPlayer clip={clip} />
        {jpeg && (
          <details>
            <summary>A screenshot</summary>
            <Picture {...{ id, jpeg }} />
          </details>
        )}
      </>
    );
  }
  const alt = `The game when ${id} was judged`;
  return jpeg ? <img alt={alt} loading="lazy" src={`data:image/jpeg;base64,${jpeg}`} /> : null;
}

function Line({ line, feedback }: { line: GradeLine; feedback: Feedback }): VNode {
  const { attempt, pictures, clips, figure } = feedback;
  const { id, title, decisions, value } = line;
  const reason = reasonOn(line);
  const seen = reason !== undefined && reason !== attempt.result.cause && (
    <>
      <p>{reason}</p>
      <Picture id={id} jpeg={pictures[id]} clip={clips?.[id]} />
      {figure?.item === id && (
        <figure>
          {figure.svg}
          <figcaption>{figure.caption}</figcaption>
        </figure>
      )}
    </>
  );
  return (
    <article>
      <h3>
        {title} <span>{pointsOn(line)}</span>
      </h3>
      {meaningOf(line) && <p>{meaningOf(line)}</p>}
      <Comments on={decisions} hash={attempt.hash} />
      {seen && value === 1 ? (
        <details>
          <summary>What the marker saw</summary>
          {seen}
        </details>
      ) : (
        seen
      )}
    </article>
  );
}

const GROUPS = {
  lost: 'What to mend',
  open: 'Still to be marked',
  full: 'What lost no points',
};

function groupOf({ state, value, awaitsPerson }: GradeLine): keyof typeof GROUPS {
  if (value === null && awaitsPerson) return 'open';
  return state === 'fail' || state === 'partial' ? 'lost' : 'full';
}

function Group({
  name,
  feedback,
}: {
  name: keyof typeof GROUPS;
  feedback: Feedback;
}): VNode | null {
  const { cause } = feedback.attempt.result;
  const lines = linesToShow(feedback.grade).filter(
    (line) => line.kind !== 'overall' && groupOf(line) === name,
  );
  if (lines.length === 0) return null;
  // One cause of many lines is said once.
  const caused = cause && lines.find((line) => reasonOn(line) === cause);
  return (
    <section class={name}>
      <h2>{GROUPS[name]}</h2>
      {caused && <p>{cause}</p>}
      {caused && (
        <Picture
          id={caused.id}
          jpeg={pictureFor(caused.id, feedback.pictures)}
          clip={feedback.clips?.[caused.id]}
        />
      )}
      {lines.map((line) => (
        <Line {...{ line, feedback }} />
      ))}
    </section>
  );
}

function OnCode({ feedback: { onCode, attempt } }: { feedback: Feedback }): VNode | null {
  if (onCode.length === 0) return null;
  const inOrder = onCode.toSorted(
    ({ place: a }, { place: b }) => a!.path.localeCompare(b!.path, 'en') || a!.line - b!.line,
  );
  return (
    <section>
      <h2>Comments on your code</h2>
      {inOrder.map((decision) => {
        const { path, line, code } = decision.place!;
        const numbered = code.map(
          (text, index) => `${String(line - code.length + 1 + index).padStart(3)}  ${text}\n`,
        );
        return (
          <article>
            <h3>
              {path}, line {line}
            </h3>
            <pre>
              {numbered.slice(0, -1)}
              <b>{numbered.at(-1)}</b>
            </pre>
            <Comments on={[decision]} hash={attempt.hash} />
          </article>
        );
      })}
    </section>
  );
}

function List({ items }: { items: string[] }): VNode {
  return (
    <ul>
      {items.map((item) => (
        <li>{item}</li>
      ))}
    </ul>
  );
}

export function renderFeedback(feedback: Feedback): string {
  const { attempt, grade, uploaded } = feedback;
  const { result, hash, markedAt, markerVersion } = attempt;
  const { score, maxScore, awaiting, lines, isLate } = grade;
  const { points, max } = uploaded ?? { points: score, max: maxScore };
  const restsOnMarker = lines.some((line) => reasonOn(line) !== undefined);
  return htmlPage(
    `Feedback for ${result.name}`,
    STYLES + CLIP_STYLES,
    <>
      <h1>
        Feedback for <bdi>{result.name}</bdi>
      </h1>
      <p class="grade">
        {`${formatNumber(points)} of ${max}`}
        {awaiting.length > 0 && (
          <small> so far, with {counted(awaiting.length, 'line')} still to be marked</small>
        )}
      </p>
      <Comments on={lines.find(({ kind }) => kind === 'overall')!.decisions} hash={hash} />
      {max !== maxScore && (
        <p>
          The lines below are out of {maxScore}, and their sum is scaled to {max}.
        </p>
      )}
      {isLate && !lines.some(({ kind }) => kind === 'late') && <p>It was handed in late.</p>}
      <Group name="lost" feedback={feedback} />
      <OnCode feedback={feedback} />
      <Group name="open" feedback={feedback} />
      {result.advice.length > 0 && (
        <section>
          <h2>Advice, which costs no marks</h2>
          <List items={result.advice} />
        </section>
      )}
      <Group name="full" feedback={feedback} />
      {restsOnMarker && result.notes.length > 0 && (
        <details>
          <summary>How it was run</summary>
          <List items={result.notes} />
        </details>
      )}
      {hash && (
        <p>
          <small>
            Breaker {markerVersion} played {result.page ?? 'it'} on {markedAt?.slice(0, 10)}. The
            submission’s hash starts {hash.slice(0, 12)}.
          </small>
        </p>
      )}
    </>,
    Object.keys(feedback.clips ?? {}).length > 0 ? CLIP_SCRIPT : undefined,
  );
}

export async function feedbackPage(
  store: MarksFolder,
  row: Row,
  uploaded?: Uploaded,
): Promise<string> {
  const { attempt, grade } = row;
  return renderFeedback({
    attempt,
    grade,
    uploaded,
    pictures: await store.picturesOf(attempt),
    clips: await store.clipsOf(attempt),
    figure: store.assignment.figure?.(attempt.result.details),
    onCode: currentDecisions(store.decisionsOn(attempt.key), '').filter(
      ({ place, isPrivate, comment }) => place && !isPrivate && comment,
    ),
  });
}
