// What a game's words say of how it ended.

/** Words that announce a win, in English and in some other languages. Other new words count too, if they stay. */
export const WINNING =
  /\b(win|wins|winner|won|victory|congrat\w*|clear(ed)?|complete\w*|well done|success|ganad[oa]r?|ganaste|ganhou|venceu|gagné|gewonnen|vinto|victoria|vitória|victoire)(?!\w)/i;

/** Words that announce a loss. Some games say “Game over” after a win too. */
export const LOSING = /\b(game\W*)?over\b|\blos[et]/i;

export const GAME_OVER = /\bgame\W*over\b/i;

/** These leave no doubt of who has won or lost, unlike “Player 2 wins” or “You lost 2 lives”. */
const YOU = String.raw`\b(?:you|u)(?:['’]ve|['’]re| have| are)?(?: the| a)? `;
const SAYS = {
  won: new RegExp(
    String.raw`${YOU}(win|won|winner)\b(?!\s*\d)|^\W*(win|winner|victory|congrat\w*|(level|stage) (clear(ed)?|completed?))\W*$`,
    'i',
  ),
  lost: new RegExp(
    String.raw`${YOU}(loo?se|lost|loser|died|dead|failed)\b(?!\s*\d)|^\W*(ball lost|lost|loser|defeat(ed)?|(level )?fail(ed|ure)?)\W*$`,
    'i',
  ),
};
/** A lost game may still have something to celebrate. */
const RECORD = /high\W*score|record|best/i;

/** The line that tells the player of a win, if no other line takes that back. */
export function tellsOfWin(lines: string[]): string | undefined {
  if (lines.some((line) => LOSING.test(line) || RECORD.test(line))) return undefined;
  return lines.find((line) => SAYS.won.test(line));
}

export function tellsOfLoss(lines: string[]): string | undefined {
  if (lines.some((line) => SAYS.won.test(line))) return undefined;
  return lines.find((line) => SAYS.lost.test(line));
}

/** A longer line that speaks of winning is an instruction, and not the end of a game. */
const LONGEST_DECLARATION = 25;

export const declaresWin = (line: string): boolean =>
  WINNING.test(line) && line.length < LONGEST_DECLARATION;

export const isAnnouncement = (line: string): boolean => WINNING.test(line) || LOSING.test(line);

/** The line to quote of those that a game has shown. */
export const headline = (lines: string[]): string | undefined =>
  lines.find(isAnnouncement) ?? lines[0];
