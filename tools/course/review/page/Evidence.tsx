import type { VNode } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Clip, Clips } from '../../../marker/clips';
import type { Pictures } from '../../../marker/Result';
import { pictureFor } from '../../grading/Entry';
import type { GradeLine } from '../../grading/Grade';
import { CLIP_STYLES, ClipPlayer, startClip } from '../../reports/ClipPlayer';
import type { StudentView } from '../api';
import { useShortcuts } from './keys';
import { useAnswer } from './server';

function List({ title, items }: { title: string; items: string[] }): VNode | null {
  if (items.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {items.map((item) => (
          <li>{item}</li>
        ))}
      </ul>
    </>
  );
}

function Playing({ clip }: { clip: Clip }): VNode {
  const figure = useRef<HTMLElement>(null);
  useEffect(() => startClip(figure.current!, true), []);
  const press = (button: number) => (): void =>
    figure.current!.querySelectorAll('button')[button]!.click();
  useShortcuts({ v: press(0), '[': press(1), ']': press(2) });
  return (
    <>
      <style>{CLIP_STYLES}</style>
      <ClipPlayer clip={clip} into={figure} />
    </>
  );
}

/** What the marker saw when it judged the selected line. */
export function Evidence({ student, line }: { student: StudentView; line: GradeLine }): VNode {
  const { attempt, figure } = student;
  const query = { key: attempt.key, attempt: attempt.id };
  const { answer: pictures } = useAnswer<Pictures>('pictures', query);
  const clip = useAnswer<Clips>('clips', query).answer?.[line.id];
  const picture = pictures && pictureFor(line.id, pictures);
  const { finding, title, id } = line;
  return (
    <>
      <h2>{title}</h2>
      {finding ? (
        <p class="finding">
          <span class={`tag ${finding.verdict}`}>Marker: {finding.verdict}</span> {finding.reason}
        </p>
      ) : (
        <p>The marker {line.kind === 'item' ? 'has not played' : 'does not judge'} this line.</p>
      )}
      <div class="figures">
        {clip && <Playing key={`${attempt.id} ${id}`} clip={clip} />}
        {picture && (
          <img alt={`The game when ${id} was judged`} src={`data:image/jpeg;base64,${picture}`} />
        )}
        {figure?.item === id && (
          <figure>
            <div dangerouslySetInnerHTML={{ __html: figure.svg }} />
            <figcaption>{figure.caption}</figcaption>
          </figure>
        )}
      </div>
      <List title="Advice, which costs no marks" items={attempt.result.advice} />
      <List title="Notes on how it was run" items={attempt.result.notes} />
    </>
  );
}
