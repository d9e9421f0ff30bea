import type { Ref, VNode } from 'preact';

const KEYS: Record<string, [keys: string, does: string][]> = {
  'In the class': [
    ['/', 'Search'],
    ['j k', 'Go down or up the table'],
    ['Enter', 'Open the student'],
    ['o', 'Go to the question that holds grades. Tab and Enter answer it'],
    ['c', 'Show the copies. There, j and k choose a pair, d dismisses it and h holds its grades'],
  ],
  'For a student': [
    ['j k', 'Go down or up the lines'],
    ['p h f', 'Give full points, half or none'],
    ['q w e r t', 'Choose a level, on a line that has them'],
    ['F', 'Where there is no game, give none for every open line'],
    ['s', 'Type the points, or the days late'],
    ['0', 'Clear the score'],
    ['e', 'On the late line, give an extension'],
    ['c', 'Write a comment, or pick an earlier one'],
    ['m', 'Write a private note'],
    ['y', 'Keep a decision on an earlier attempt'],
    ['u', 'Undo your last decision'],
    ['1 2 3 4 5 6 7', 'Show a tab'],
    ['v [ ]', 'Pause or play the clip, and step it back or on'],
    ['g', 'Play the game. Esc gives the keys back'],
    [', .', 'Show the previous or next source file'],
    ['d', 'Show or hide the exercise’s own lines'],
    ['J K C', 'Go down or up the code, and comment on a line'],
    ['Space PageUp', 'Scroll the tab down or up'],
    ['n', 'Go to the next student who needs a person'],
    ['b N', 'Go to the previous or next student'],
    ['Esc', 'Go back to the class'],
  ],
};

export function Help({ dialog }: { dialog: Ref<HTMLDialogElement> }): VNode {
  return (
    <dialog ref={dialog} aria-label="Keys">
      <form method="dialog">
        <button>Close</button>
      </form>
      {Object.entries(KEYS).map(([place, rows]) => (
        <>
          <h2>{place}</h2>
          <dl>
            {rows.map(([keys, does]) => (
              <>
                <dt>
                  {keys.split(' ').map((key) => (
                    <kbd>{key}</kbd>
                  ))}
                </dt>
                <dd>{does}</dd>
              </>
            ))}
          </dl>
        </>
      ))}
    </dialog>
  );
}
