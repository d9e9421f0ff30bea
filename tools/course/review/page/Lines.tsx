import type { VNode } from 'preact';
import { useContext, useState } from 'preact/hooks';
import { clamp } from '../../../common/numbers';
import { counted, formatNumber } from '../../../common/wording';
import { describeDecision, describeValue } from '../../grading/Entry';
import type { GradeLine } from '../../grading/Grade';
import { EXTENSION_LINE, MOST_DAYS_LATE } from '../../rubric/Rubric';
import { commentOf } from '../api';
import { actionsOn, type Box } from './actions';
import { CommentBox } from './CommentBox';
import { keepInView, listKeys, useShortcuts } from './keys';
import { NumberBox } from './NumberBox';
import { SessionContext } from './session';
import type { OpenStudent } from './useStudent';
import { SIGNS, when } from './words';

interface Props {
  student: OpenStudent;
  line: GradeLine;
  select: (id: string) => void;
}

function pointsOf({ kind, state, value, points, max }: GradeLine): string {
  if (kind === 'overall') return '';
  if (kind === 'hand' && max === 0) return 'no points';
  if (kind === 'item' && state === 'unmarked') return 'not marked';
  const given = value === null ? '–' : formatNumber(points);
  return kind === 'late' ? given : `${given} / ${max}`;
}

/** Where a line's value comes from, when that is neither the marker nor a tutor. */
function sourceOf(line: GradeLine): string | undefined {
  const { kind, found, from, extension } = line;
  if (kind !== 'late') return from?.reason;
  const amount = line.perDay && found ? describeValue(line, found) : 'late';
  const lateness =
    found === 0
      ? 'Nothing shows it to be late.'
      : `It is ${amount}${found === null ? ', but nothing says by how much' : ''}.`;
  if (!extension?.days) return lateness;
  const by = extension.decisions.at(-1)?.by ?? 'The rubric';
  return `${by} gave an extension of ${counted(Number(extension.days.toFixed(2)), 'day')}. ${lateness}`;
}

function noticeOn({ kind, state, isStale }: GradeLine): string | undefined {
  if (state === 'conflict')
    return 'Tutors disagree. The score that you give now settles it, and every comment stays.';
  if (isStale) return 'This was decided on an earlier attempt. Keep it, or score it again.';
  if (kind === 'item' && state === 'unmarked')
    return 'The marker has not played this under the present rubric. Run breaker mark again, or score it yourself.';
  return undefined;
}

/** The student's lines. The selected one has the controls, and takes the keys. */
export function Lines({ student, line, select }: Props): VNode {
  const { tutor } = useContext(SessionContext);
  const { attempt, grade, decide } = student;
  const { lines } = grade;
  const index = lines.indexOf(line);
  const [editing, setEditing] = useState<{ id: string; box: Box }>();
  const close = (): void => setEditing(undefined);
  const advance = (): void => {
    const others = [...lines.slice(index + 1), ...lines.slice(0, index)];
    select((others.find(({ awaitsPerson }) => awaitsPerson) ?? line).id);
  };
  const open = (box: Box): void => setEditing({ id: line.id, box });
  const actions = actionsOn(line, student, { open, advance });
  useShortcuts({
    ...listKeys((step) => select(lines[clamp(index + step, 0, lines.length - 1)]!.id)),
    ...Object.fromEntries(actions.map(({ key, run }) => [key, run])),
  });

  const boxOf = (box: Box): VNode => {
    const { id, kind, value, points, max, decisions, extension } = line;
    const score = (given: number): void => decide(line, { action: 'score', value: given });
    if (box === 'comment') {
      const saved = commentOf(decisions.filter(({ by }) => by === tutor));
      return <CommentBox {...{ student, saved, close }} topic={{ line: id }} />;
    }
    if (box === 'extension') {
      const target = { id: EXTENSION_LINE, decisions: extension?.decisions ?? [] };
      const save = (days: number): void => decide(target, { action: 'score', value: days });
      const first = extension?.days ?? null;
      return (
        <NumberBox label="Days of extension" most={MOST_DAYS_LATE} {...{ first, save, close }} />
      );
    }
    return kind === 'late' ? (
      <NumberBox
        label="Whole days late"
        first={value}
        most={MOST_DAYS_LATE}
        isWhole
        save={score}
        close={close}
      />
    ) : (
      <NumberBox
        label="Points"
        first={value === null ? null : points}
        most={max}
        save={(typed) => (score(typed / max), typed === max && advance())}
        close={close}
      />
    );
  };
  const controls = (
    <div class="controls">
      {noticeOn(line) && <p class="notice">{noticeOn(line)}</p>}
      {editing?.id === line.id
        ? boxOf(editing.box)
        : actions.map(({ key, label, run, isLevel, isChosen }) => (
            <button key={key} class={isLevel ? 'level' : ''} aria-pressed={isChosen} onClick={run}>
              {label} <kbd>{key}</kbd>
            </button>
          ))}
    </div>
  );
  const item = (each: GradeLine): VNode => (
    <li
      key={each.id}
      ref={each === line ? (element) => keepInView(element) : undefined}
      aria-current={each === line}
    >
      <button class="plain line" onClick={() => (close(), select(each.id))}>
        <span class={`sign ${each.state}`} role="img" aria-label={each.state}>
          {SIGNS[each.state]}
        </span>
        <span class="title">{each.title}</span>
        {each.isStale && <span class="tag stale">Earlier attempt</span>}
        <span class="points">{pointsOf(each)}</span>
      </button>
      {sourceOf(each) && <p class="decision hint">{sourceOf(each)}</p>}
      {each.decisions.map((decision) => (
        <p class="decision">
          {describeDecision(each, decision, attempt.hash)} <small>{when(decision.at)}</small>
        </p>
      ))}
      {each === line && controls}
    </li>
  );
  return <ol class="lines">{lines.map(item)}</ol>;
}
