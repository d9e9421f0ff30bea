// What may have kept the marker from seeing an item: its own limits, or a fault of the submission.
import { HANG_SECONDS, HEAP_MEGABYTES, LONGEST_SECONDS } from '../limits';
import { fail, unsure, type Finding } from '../Result';
import type { Evidence } from './Evidence';

const HIDDEN = {
  webgl: 'It draws with WebGL',
  'refused-webgl': 'It drew nothing after it was refused WebGL',
  worker: 'It draws from a worker',
  pixels: 'It draws pixel by pixel',
  elements: 'It seems to be built of HTML or SVG elements with no field round them',
  frame: 'It runs inside a frame',
};

const STOPPED = {
  time: `Marking was stopped at the limit of ${LONGEST_SECONDS} s of processor time.`,
  memory: `The page was stopped at the limit of ${HEAP_MEGABYTES} MB of memory.`,
  crash: `The browser’s tab crashed, perhaps at the limit of ${HEAP_MEGABYTES} MB of memory.`,
  busy: `The page was stuck for ${HANG_SECONDS} s, and the marker could not trace that to the submission’s own code.`,
  garbled: 'The page tampers with what the marker reports. Read its code, and mark it by hand.',
  stall:
    'The page did not finish loading or stopped answering, also when it was tried again alone.',
};

const SCRIPT = /\.[cm]?[jt]sx?$/i;
const DECORATION = /\.(css|ico|map|webmanifest)$/i;
/** Errors for want of a build, or of something that the marker's browser does not offer. */
const NOT_THEIR_DOING =
  /resolve module specifier|\b(require|exports|module|process) is not defined|webgl|RTCPeer|serviceWorker|WebSocket/i;

/** A game can do without these. The marker's p5 has the add-on p5.dom built in. */
const INESSENTIAL = /font|stylesheet|media|ping|manifest|other/;
const ORNAMENTS = /analytics|googletag|favicon|fontawesome|bootstrap|popper|p5\.dom/;
const FONTS = /\/\/fonts\.|font-?awesome/;

/** What a development server puts in a page, to load it again when a file is saved. */
const LIVE_RELOAD =
  /live-?reload|\/reload$|browser-sync|sockjs|hmr|:35729\/|^ws:\/\/(localhost|127\.0\.0\.1)\b.*\/ws$/i;
const LOCAL_SOCKET = /^ws:\/\/(localhost|127\.0\.0\.1|0\.0\.0\.0)\b/;

/** The requests that we refused, less those that have nothing to do with the game. */
function gamesRequests({ blocked, answers }: Evidence): [address: string, kind: string][] {
  // A game that answers its player with no word from its own server does not wait for one.
  return [...blocked].filter(
    ([address]) => !LIVE_RELOAD.test(address) && !(answers && LOCAL_SOCKET.test(address)),
  );
}

/** The request that we refused, if the game may have needed it. */
function neededRequest(evidence: Evidence): string | undefined {
  const needed = gamesRequests(evidence).filter(
    ([address, kind]) => !INESSENTIAL.test(kind) && !ORNAMENTS.test(address),
  );
  return needed[0]?.[0];
}

/** A request for a server's answer, such as a list of high scores, which the marker cannot give. */
export function unansweredRequest({ blocked, missing }: Evidence): string | undefined {
  const [remote] = [...blocked].find(([, kind]) => /fetch|xhr/.test(kind)) ?? [];
  return remote ?? missing.find((path) => /(^|\/)[\w-]+(\.php)?$/.test(path));
}

/** A limit of the marker's own that leaves whatever was not seen in doubt. */
export function markersLimit(evidence: Evidence): Finding | undefined {
  const { stop } = evidence;
  if (stop && stop !== 'hang') return unsure(STOPPED[stop]);
  const failure = evidence.all('done').find((done) => done.failure)?.failure;
  if (failure) return unsure(`The marker could not follow this game (${failure.split('\n')[0]}).`);

  const seesPlay = evidence.answers && evidence.hasBegun;
  const hidden = evidence.all('overview').find((overview) => overview.hidden)?.hidden;
  const error = evidence.crash ?? (seesPlay ? undefined : evidence.last('error'));
  if (hidden && !seesPlay) {
    // An engine that has fallen back on a 2D canvas may have failed for quite another reason.
    const then = hidden === 'refused-webgl' && error ? ` ${stopsOn(error.message)}` : '';
    return unsure(`${HIDDEN[hidden]}, which the marker cannot follow.${then} Mark it by hand.`);
  }

  // Later versions of p5 claim more global names, so the version that it asked for may have run.
  const taken = /Cannot redefine property: (\w+)/.exec(error?.message ?? '')?.[1];
  const copies = [...evidence.borrowed.values()];
  const copy = copies.find((name) => name.startsWith('p5'));
  if (taken && copy) {
    return unsure(
      `The game has a function \`${taken}\`, a name that the marker’s copy of ${copy} needs for itself. Rename it.`,
    );
  }
  // Only a script could have defined a name that is missing, and a list of fonts throws nothing.
  const mayCause = ([address, kind]: [string, string]): boolean => {
    if (kind === 'stylesheet' && FONTS.test(address)) return false;
    return kind === 'script' || !error?.message.startsWith('ReferenceError');
  };
  const request = neededRequest(evidence) ?? (error && gamesRequests(evidence).find(mayCause)?.[0]);
  if (request && (error || !evidence.hasAllParts)) {
    const then = error ? `then failed (${error.message})` : 'did not draw all of the game';
    const remedy = request.startsWith('ws') ? 'Mark it by hand' : 'Put that file in the submission';
    const also = lacksScript(evidence) ? asksFor(evidence.missing) : '';
    return unsure(
      `The marker blocked a request for ${request}, and the page ${then}. ${remedy}.${also}`,
    );
  }
  const other = copies.find((name) => !/^(p5|the submission)/.test(name));
  if (error && other) {
    if (lacksScript(evidence)) return unsure(stopsOn(error.message) + asksFor(evidence.missing));
    return unsure(
      `The page failed (${error.message}) with ${other} in place of the library that it asked for. Put that library in the submission.`,
    );
  }
  return menuInTheWay(evidence);
}

function menuInTheWay(evidence: Evidence): Finding | undefined {
  if (evidence.answers || evidence.hasBegun) return undefined;
  // Whatever went wrong may have followed from a wrong answer.
  const question = evidence.last('asked')?.question;
  if (question !== undefined)
    return unsure(`The marker did not get past the question “${question}”.`);
  if (evidence.last('error') || evidence.last('flood') || evidence.stop) return undefined;
  if (!evidence.drewSomething && (lacksScript(evidence) || evidence.isScriptless)) return undefined;
  const overviews = evidence.all('overview');
  if (overviews.length > 0 && overviews.every(({ menu }) => menu)) {
    return unsure('The marker did not get past the buttons that stand over the game.');
  }
  const [words] = overviews.flatMap((each) => each.words);
  if (words === undefined || evidence.isPastMenus) return undefined;
  return unsure(`The marker did not get past the screen that says “${words}”.`);
}

/**
 * Why the whole game stopped, or never began. It is a fail only with the student's own code shown
 * to be the cause: a page that is merely blank may be a kind of game that the marker cannot see.
 */
export function fatalFault(evidence: Evidence): Finding | undefined {
  if (evidence.stop === 'hang') {
    const place = evidence.loopPlace ? ` (${evidence.loopPlace})` : '';
    const stuck = `The page was stuck for ${HANG_SECONDS} s, as in an endless loop, and was stopped${place}.`;
    // No trial follows a hang, so a loop that comes only at a key or a miss hides items that work.
    const hasRun = evidence.observations.some(({ type }) => type !== 'error');
    return hasRun ? unsure(`${stuck} This item had not been settled by then.`) : fail(stuck);
  }
  if (evidence.last('flood') && !evidence.hasBegun) {
    return fail('The page opens dialogs without end, and was stopped.');
  }
  if (!evidence.drewSomething) return whyNeverBegan(evidence);
  const { crash } = evidence;
  if (!crash) return undefined;
  const verdict = lacksScript(evidence) || NOT_THEIR_DOING.test(crash.message) ? unsure : fail;
  return verdict(stopsOn(crash.message) + asksFor(evidence.missing));
}

function whyNeverBegan(evidence: Evidence): Finding {
  const errors = evidence.all('error');
  const own = evidence.ownError;
  // A file may be missing because the marker does not know how the student's server finds it.
  const needed = evidence.missing.filter((path) => !DECORATION.test(path));
  if (evidence.isScriptless && needed.length === 0)
    return unsure('The page has no <script> tag, so no game runs in it. Add one for each script.');
  // What a page would have shown after loading itself again has not been seen.
  const hasOtherCause =
    needed.length > 0 ||
    !!evidence.last('reloaded') ||
    errors.some(({ message }) => NOT_THEIR_DOING.test(message));
  const missing = asksFor(needed.length > 0 ? needed : evidence.missing);
  if (own && !hasOtherCause) return fail(stopsOn(own.message) + missing);

  const error = own ?? errors[0];
  const hasCanvas = evidence.all('overview').some(({ canvas }) => canvas);
  const seen = hasCanvas
    ? 'The marker saw nothing drawn on the canvas.'
    : 'The marker saw no canvas.';
  return unsure(
    `${error ? stopsOn(error.message) : seen}${missing} Nothing shows that the submission’s own code is the cause, so open it and see.`,
  );
}

const lacksScript = ({ missing }: Evidence): boolean => missing.some((path) => SCRIPT.test(path));

const stopsOn = (message: string): string =>
  `The game stops on an error: ${message.replace(/\.$/, '')}.`;

function asksFor(missing: string[]): string {
  const path = missing.find((each) => SCRIPT.test(each)) ?? missing[0];
  return path ? ` It asks for ${path}, which is missing or empty.` : '';
}
