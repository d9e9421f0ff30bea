// Decides which trials a submission is put through: as few as settle every item.
import type { Tab } from './browser/Tab';
import type { ItemId } from './checklist';
import { Evidence } from './judge/Evidence';
import { cannotAim, JUDGES } from './judge/judge';
import { MOST_WORK } from './limits';
import { DEVICES, type Plan } from './observations';
import { tipStretches } from './stretches';

/** A link from a menu to the game's own page is followed, but not for ever. */
const MOST_MOVES = 3;
/** What any trial may use, even when clearing the bricks has taken the rest. */
const SHORT_WORK = 1_500_000;

export async function runTrials(tab: Tab, firstUrl: string, pictures: boolean): Promise<Evidence> {
  let evidence = new Evidence();
  let url = firstUrl;
  const workLeft = (): number =>
    MOST_WORK - evidence.all('done').reduce((sum, { work }) => sum + work, 0);
  const verdictOf = (id: ItemId): string | undefined => JUDGES[id](evidence)?.verdict;
  const isOpen = (id: ItemId): boolean => (verdictOf(id) ?? 'unsure') === 'unsure';

  /** Runs a kind of trial while it is `needed`, up to some number of times. */
  const repeat = async (
    trial: Plan['trial'],
    times: number,
    needed: (attempt: number) => unknown,
  ): Promise<void> => {
    for (let attempt = 0; attempt < times && !tab.stop && needed(attempt); attempt++) {
      const { paddle, contacts } = evidence;
      const work = trial === 'clear' ? Math.max(SHORT_WORK, workLeft()) : SHORT_WORK;
      const plan = {
        trial,
        attempt,
        paddle,
        ball: evidence.last('ball'),
        contacts,
        work,
        pictures,
      };
      evidence.observations.push(...(await tab.run(url, plan)));
    }
  };

  for (let moves = 0; ; moves++) {
    await repeat('paddle', DEVICES.length, (attempt) => {
      const control = evidence.paddle?.control;
      const isUnsettled = !control || control.doubtful;
      return attempt === 0 || (isUnsettled && evidence.drewSomething && !evidence.last('moved'));
    });
    const moved = evidence.last('moved');
    if (!moved || evidence.paddle || moves === MOST_MOVES) break;
    url = moved.url;
    evidence = new Evidence();
  }
  await repeat('ball', 2, () => evidence.drewSomething && !evidence.last('ball'));
  if (!evidence.last('ball')) return evidence;

  await repeat('miss', 3, (attempt) =>
    attempt === 0 ? verdictOf('loss') !== 'pass' : !verdictOf('loss'),
  );
  const fails = (...ids: ItemId[]): boolean => ids.some((id) => verdictOf(id) === 'fail');
  const canSteer = verdictOf('paddle') === 'pass';
  await repeat('clear', 8, (attempt) => {
    if (attempt === 0) return true;
    if (workLeft() <= 0) return false;
    if (evidence.most('candidates') + evidence.most('plain') === 0) return false;
    const isHopeless = !canSteer || fails('paddle-hit', 'brick-hit') || cannotAim(evidence);
    if (isHopeless)
      return (
        attempt < 4 &&
        (isOpen('brick-hit') || (attempt < 2 && !fails('brick-hit') && !verdictOf('win')))
      );
    return !verdictOf('win') || !verdictOf('brick-hit');
  });
  await repeat('returns', evidence.paddle?.control ? 5 : 0, (attempt) => {
    if (fails('paddle-hit') || (fails('velocity') && !isOpen('paddle-hit'))) return false;
    return (
      isOpen('velocity') ||
      isOpen('paddle-hit') ||
      (attempt < 3 && tipStretches(evidence.contacts).length > 0)
    );
  });
  return evidence;
}
