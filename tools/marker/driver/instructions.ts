// Reads what a game's own words ask of a player.

/** In English and in some other languages. Other buttons are tried too, but later. */
export const INVITING =
  /\b(start|play|begin|launch|serve|run\b|go|new game|continue|ok|easy|normal|classic|level 1|1 player|single)|^1$|▶|\b(j[ou]gar|jouer|gioca|spielen|inici[ao]|empezar|comenzar)|играть|начать|старт|开始|開始|普通|시작|スタート/i;
export const OFF_PUTTING =
  /how to|pause|stop|quit|exit|reset|restart|mute|sound|music|help|option|setting/i;

const KEY = String.raw`(?<![\w'’]\w|\w'|\w’|\w)([a-z0-9])(?!\w)`;
const SETS_OFF = String.raw`\b(?:start|play|begin|launch|serve|release|fire|shoot|easy|normal)`;
/** As in "S: serve" or "S to start", and in "Start the game: S". */
const LISTED = [
  new RegExp(String.raw`${KEY}\W{1,4}(?:key\W+)?(?:to\s+)?${SETS_OFF}`, 'gi'),
  new RegExp(String.raw`${SETS_OFF}[a-z ]{0,12}[:=–-]\W{0,3}${KEY}`, 'gi'),
];
/** As in "Press S", but not "Press a key". */
const ORDERED =
  /\b(?:press|hit|push|type)\s+(?:the\s+)?["'‘“[(<]?([a-z0-9])\b(?!\s+key\b(?<=\ba key))/gi;

/** Any letter will do for a name. */
const ASKS_NAME = /\b(type|enter)( in)? (a|your) name/i;

/** The keys that some lines name as a way to start. */
export function namedKeys(lines: string[]): string[] {
  const keys = lines.flatMap((line) => {
    if (ASKS_NAME.test(line)) return ['m'];
    const isHarmless = !OFF_PUTTING.test(line) || new RegExp(SETS_OFF, 'i').test(line);
    const forms = isHarmless ? [...LISTED, ORDERED] : [];
    return forms.flatMap((form) => [...line.matchAll(form)].map(([, key]) => key!.toLowerCase()));
  });
  return [...new Set(keys)];
}

/** A choice that a question offers: in quotes or brackets, a lone capital or digit, or before "or" or a slash. */
const CHOICES = [
  /(?<!\w)["'‘“[(](\w{1,12})["'’”\])/]/,
  /(?<![\w'’])([B-HJ-Z]|\d+)(?![\w'’])/,
  /(\w+)(?:, \w+)*,? or \w+/,
  /(\w+) ?[/|] ?\w/,
];

/** "Yes" as a question spells it, in whichever order it offers the two. */
const YES = /\b(y|yes)\W{1,3}(?:or\W+)?no?\b|\bno?\W{1,3}(?:or\W+)?(y|yes)\b/i;
/** A question that offers no choice, and is still answered by yes or no. */
const YES_OR_NO =
  /(^|[.!?,:]\s)\W*(do|are|is|shall|should|would|will|can|want|wanna|ready|play|start|begin|continue|try|restart)\b[^?]*\?/i;
const OPEN_QUESTION = /\b(what|which|who|how)\b/i;

/** Answers to a question that offers no choice: a number, a name, or a yes. */
const GUESSES = ['1', 'Marker', 'yes', 'y', '5', 'easy'];

/** The answers that a question itself points to, the likeliest first. */
export function answersOffered(question: string, suggestion = ''): string[] {
  const offered = CHOICES.map((form) => form.exec(question)?.[1] ?? '');
  const spelt = YES.exec(question)?.slice(1).join('') ?? '';
  const implied = YES_OR_NO.test(question) && !OPEN_QUESTION.test(question) ? 'yes' : '';
  return [spelt, String(suggestion), ...offered, implied].filter(Boolean);
}

/** What a player would type into a `prompt`, after some earlier answers to it were refused. */
export function answerTo(question: string, suggestion = '', refusals = 0): string {
  const answers = [...new Set([...answersOffered(question, suggestion), ...GUESSES])];
  return answers[refusals % answers.length]!;
}
