// What may have kept the marker from seeing an item: its own limits, or a fault of the submission.
import { fail, unsure, type Finding } from '../checklist';
import { HANG_SECONDS, HEAP_MEGABYTES, LONGEST_SECONDS } from '../limits';
import { WINNING } from '../observations';
import type { Evidence } from './Evidence';

const HIDDEN = {
  webgl: 'It draws with WebGL',
  worker: 'It draws from a worker',
  pixels: 'It draws pixel by pixel',
  elements: 'It seems to be built of HTML or SVG elements, not drawn on a canvas',
  frame: 'It runs inside a frame',
};

const STOPPED = {
  time: `Marking was stopped at the limit of ${LONGEST_SECONDS} s of processor time.`,
  memory: `The page was stopped at the limit of ${HEAP_MEGABYTES} MB of memory.`,
  crash: `The browser’s tab crashed, perhaps at the limit of ${HEAP_MEGABYTES} MB of memory.`,
  busy: `The page was stuck for ${HANG_SECONDS} s, and the marker could not trace that to the submission’s own code.`,
  stall:
    'The page did not finish loading or stopped answering, also when it was tried again alone.',
};

/** A game can do without these. */
const INESSENTIAL = /font|stylesheet|media|ping|manifest|other/;

/** The request that we refused, if the game may have needed it. */
function neededRequest({ blocked }: Evidence): string | undefined {
  const needed = [...blocked].filter(
    ([address, kind]) => !INESSENTIAL.test(kind) && !/analytics|googletag|favicon/.test(address),
  );
  return needed[0]?.[0];
}

/** A limit of the marker's own that leaves whatever was not seen in doubt. */
export function markersLimit(evidence: Evidence): Finding | undefined {
  const { stop } = evidence;
  if (stop && stop !== 'hang') return unsure(STOPPED[stop]);
  const failure = evidence.all('done').find((done) => done.failure)?.failure;
  if (failure) return unsure(`The marker could not follow this game (${failure.split('\n')[0]}).`);

  const seesPlay = !!evidence.paddle?.control && !!evidence.last('ball');
  const hidden = evidence.all('sights').find((sights) => sights.hidden)?.hidden;
  if (hidden && !seesPlay)
    return unsure(`${HIDDEN[hidden]}, which the marker cannot follow. Mark it by hand.`);

  const error = evidence.crash ?? (seesPlay ? undefined : evidence.last('error'));
  // Later versions of p5 claim more global names, so the version that it asked for may have run.
  const taken = /Cannot redefine property: (\w+)/.exec(error?.message ?? '')?.[1];
  const [copy] = evidence.borrowed.values();
  if (taken && copy) {
    return unsure(
      `The game has a function \`${taken}\`, a name that the marker’s copy of ${copy} needs for itself. Rename it.`,
    );
  }
  const request = neededRequest(evidence) ?? (error && [...evidence.blocked.keys()][0]);
  const isIncomplete = !evidence.paddle || !evidence.last('ball') || evidence.most('plain') === 0;
  if (request && (error || isIncomplete)) {
    const then = error ? `then failed (${error.message})` : 'did not draw all of the game';
    return unsure(
      `The marker blocked a request for ${request}, and the page ${then}. Put that file in the submission.`,
    );
  }

  const words = evidence.all('sights').flatMap((sights) => sights.words);
  const showsGame = evidence.paddle?.control || evidence.last('ball') || evidence.most('plain') > 0;
  const isIdle = !evidence.paddle?.control && !evidence.last('ball') && !error;
  if (isIdle && evidence.all('sights').every(({ menu }) => menu) && evidence.last('sights')) {
    return unsure('The marker did not get past the buttons that stand over the game.');
  }
  const isOver = words.some((line) => WINNING.test(line) && line.length < 25);
  if (
    !showsGame &&
    !error &&
    !isOver &&
    !evidence.last('flood') &&
    !evidence.stop &&
    words.length > 0
  ) {
    return unsure(`The marker did not get past the screen that says “${words[0]}”.`);
  }
  return undefined;
}

/** A fault that stops the whole game. */
export function fatalFault(evidence: Evidence): Finding | undefined {
  if (evidence.stop === 'hang') {
    return fail(
      `The page was stuck for ${HANG_SECONDS} s, as in an endless loop, and was stopped.`,
    );
  }
  if (evidence.last('flood') && !evidence.last('ball')) {
    return fail('The page opens dialogs without end, and was stopped.');
  }
  const missing =
    evidence.missing.length > 0 ? ` It asks for ${evidence.missing[0]}, which is not there.` : '';
  const error = evidence.crash ?? (evidence.drewSomething ? undefined : evidence.all('error')[0]);
  if (error)
    return fail(`The game stops on an error: ${error.message.replace(/\.$/, '')}.${missing}`);
  if (evidence.drewSomething) return undefined;
  const hasCanvas = evidence.all('sights').some(({ canvas }) => canvas);
  return fail(
    `${hasCanvas ? 'Nothing is drawn on the canvas' : 'The page shows no canvas'}.${missing}`,
  );
}

/** Why no ball was seen in flight. */
export function ballFault(evidence: Evidence): Finding | undefined {
  const seen = evidence.last('no-launch');
  if (!seen || evidence.last('ball')) return undefined;
  if (seen.stirred)
    return unsure('Things change on the canvas, but the marker could not pick out a ball.');
  return fail(
    seen.ballDrawn ? 'The ball never sets off. Space should launch it.' : 'No ball is drawn.',
  );
}

export function wallFault(evidence: Evidence): Finding | undefined {
  const escapes = evidence.all('escaped');
  if (escapes.length < 2) return undefined;
  return fail(
    `The ball flies out by the ${escapes[0]!.side} of the canvas, and should rebound there.`,
  );
}
