import type { VNode } from 'preact';
import type { Pictures } from '../../../marker/Result';
import { pictureFor } from '../../grading/Entry';
import type { GradeLine } from '../../grading/Grade';
import type { StudentView } from '../api';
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

/** What the marker saw when it judged the selected line. */
export function Evidence({ student, line }: { student: StudentView; line: GradeLine }): VNode {
  const { attempt, figure } = student;
  const { answer: pictures } = useAnswer<Pictures>('pictures', {
    key: attempt.key,
    attempt: attempt.id,
  });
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
