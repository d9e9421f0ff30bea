// What `win` and `loss` both accept as a game's answer.
import { unansweredRequest } from '../../../marker/judge/obstacles';
import { Ruling } from '../../../marker/judge/Ruling';
import type { BreakoutEvidence } from '../BreakoutEvidence';
import { isByTimer } from '../causes';
import type { Ending, Observed } from '../sightings';
import { GAME_OVER, tellsOfLoss, tellsOfWin } from '../words';

const CONSEQUENCES: Partial<Record<Ending['by'], string>> = {
  life: 'a life was taken',
  reset: 'the ball was put back',
  freeze: 'play stopped',
  'next-level': 'new bricks were laid',
  reload: 'the page started again',
};

/** The line in which a game says the opposite of what has happened. */
export function oppositeOf(
  evidence: BreakoutEvidence,
  event: 'cleared' | 'missed',
): string | undefined {
  const [won, lost] = [evidence.wordsAfter('cleared'), evidence.wordsAfter('missed')];
  if (event === 'missed') return tellsOfWin(lost);
  // “Game over” may end any game, but not one that keeps its praise for a miss.
  const isSwapped = tellsOfWin(lost) && !won.includes(tellsOfWin(lost)!);
  return tellsOfLoss(won) ?? (isSwapped ? won.find((line) => GAME_OVER.test(line)) : undefined);
}

/** Rules on a game that answered in some way. `when` begins the sentence. */
export function ruleOnEnding(
  evidence: BreakoutEvidence,
  seen: Observed<'cleared' | 'missed'>,
  when: string,
): Ruling | undefined {
  const opposite = oppositeOf(evidence, seen.type);
  if (opposite) {
    return Ruling.fail(
      [seen],
      `${when} the game said “${opposite}”, which is the opposite of what happened.`,
    );
  }
  if (isByTimer(seen.ending, evidence.all('calm'))) {
    return Ruling.unsure(`${when} the game answered, but it does the same with no such cause.`);
  }
  const ending = evidence.endingOf(seen);
  if (ending.by === 'error') {
    return Ruling.unsure(
      `${when} the game stopped on an error (${ending.words}). Whether that counts as an ending is for the instructor.`,
    );
  }
  const [library] = [...evidence.blocked].find(([, kind]) => kind === 'script') ?? [];
  const error = evidence.last('error');
  if (ending.by === 'nothing' && library && error) {
    return Ruling.unsure(
      `${when} nothing happened. The game also met an error (${error.message}), perhaps because the marker blocked ${library}.`,
    );
  }
  const request = unansweredRequest(evidence.common);
  if (ending.by === 'nothing' && request) {
    return Ruling.unsure(`${when} nothing happened, but the game may wait for ${request}.`);
  }
  if (ending.by === 'change' && seen.ending.by === 'message') {
    const doubt = evidence.all('calm').some(({ lines }) => lines.length > 0)
      ? 'its words also change by themselves'
      : 'the marker could not play long enough without that to show that it was the cause';
    return Ruling.unsure(`${when} the game said “${seen.ending.words}”, but ${doubt}.`);
  }
  const result =
    ending.by === 'message' ? `the game said “${ending.words}”` : CONSEQUENCES[ending.by];
  return result ? Ruling.pass([seen], `${when} ${result}.`) : undefined;
}
