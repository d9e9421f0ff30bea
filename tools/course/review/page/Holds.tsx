import type { VNode } from 'preact';
import { useContext, useRef } from 'preact/hooks';
import type { Questions } from '../api';
import { useShortcuts } from './keys';
import { SessionContext } from './session';

/** The questions of one student, whose key goes with each answer. */
export type Asking = Questions & { key: string; name: string };

/** Why grades are held, with the answers that settle each question. Those for the class are asked once. */
export function Holds({ students }: { students: Asking[] }): VNode | null {
  const { change } = useContext(SessionContext);
  const list = useRef<HTMLUListElement>(null);
  useShortcuts({ o: () => list.current?.querySelector<HTMLElement>('input, button')?.focus() });
  const once = <Question extends { about: string }>(
    questionsOf: (student: Asking) => Question[],
  ): [Question, Asking][] => {
    const all = students.flatMap((student) =>
      questionsOf(student).map((question): [Question, Asking] => [question, student]),
    );
    return [...new Map(all.map((pair) => [pair[0].about, pair])).values()];
  };
  const [open, settled] = [once(({ holds }) => holds), once((each) => each.settled)];
  if (open.length + settled.length === 0) return null;

  const answer = ({ key, name }: Asking, about: string, text: string | null): void => {
    (document.activeElement as HTMLElement | null)?.blur();
    void change('settle', { key, about, answer: text }, name);
  };
  return (
    <ul class="holds" aria-label="Holds" ref={list}>
      {open.map(([{ about, reason, choices, input, isForClass }, student], index) => (
        <li key={about} class="notice">
          <p>
            <span class="tag held">Held</span> {reason}{' '}
            {isForClass && <small>One answer settles it for the whole class.</small>}
          </p>
          {input && (
            <form
              onSubmit={(event) => {
                event.preventDefault();
                answer(student, about, event.currentTarget.querySelector('input')!.value);
              }}
            >
              <label>
                {input} <input required />
              </label>{' '}
              <button>Save</button>
            </form>
          )}
          {choices.map((choice) => (
            <button onClick={() => answer(student, about, choice.answer)}>{choice.label}</button>
          ))}
          {index === 0 && (input || choices.length > 0) && <kbd>o</kbd>}
        </li>
      ))}
      {settled.map(([{ about, reason, choices, answer: given, by }, student]) => (
        <li key={`settled ${about}`}>
          <small>
            {reason} {by} answered: {choices.find((each) => each.answer === given)?.label ?? given}.{' '}
            <button class="link" onClick={() => answer(student, about, null)}>
              Reopen
            </button>
          </small>
        </li>
      ))}
    </ul>
  );
}
