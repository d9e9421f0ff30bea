import { readFileSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { checkReplaySize, readReplay } from '../../sketch/arcade/formats/replay/replay';
import { FormatError } from '../../sketch/arcade/formats/json/versioned';
import { DIFFICULTIES } from '../../sketch/arcade/rules/breaker/difficulties';
import type { Game } from '../../sketch/arcade/rules/game/Game';
import { UPGRADES } from '../../sketch/arcade/rules/breaker/upgrades';
import { formatTime } from '../../sketch/arcade/rules/time';
import { UsageError, FALLS_SHORT } from '../common/exit';
import { printable } from '../common/terminal';
import { counted } from '../common/wording';

function describe(game: Game): string[] {
  const outcome = { won: 'Winner!', lost: 'Game Over', ready: 'Unfinished', playing: 'Unfinished' };
  const taken = game.upgrades.map((kind) => UPGRADES[kind].label).join(', ') || 'none';
  const { endless, difficulty } = game.options;
  return [
    ...(endless === undefined ? [] : [`Endless run of seed ${endless}. Upgrades: ${taken}`]),
    ...(difficulty ? [`Difficulty: ${DIFFICULTIES[difficulty].label}`] : []),
    `${outcome[game.phase]} (${formatTime(game.steps)}, ${counted(game.steps, 'step')})`,
    `Level ${game.levelIndex + 1}, "${game.level.name}": ${counted(game.level.needed, 'brick')} left`,
    `Score ${game.scores.map((score) => score.toLocaleString('en')).join(' and ')}, ${counted(game.lives, 'life', 'lives')} left`,
    'The replay ends in exactly the recorded state.',
  ];
}

function readText(file: string): string {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    if (!stats?.isFile()) throw new UsageError(`${file} is not a file.`);
    checkReplaySize(stats.size);
    return readFileSync(file, 'utf8');
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw code ? new UsageError(`${file} cannot be read (${code}).`) : error;
  }
}

function replay(file: string, options: { json?: boolean }): void {
  try {
    const { game } = readReplay(readText(file));
    const { phase, steps, scores, lives, levelIndex, level } = game;
    const { difficulty, endless: seed } = game.options;
    const result = {
      ok: true,
      phase,
      steps,
      scores,
      lives,
      levelIndex,
      level: level.name,
      bricks: level.needed,
      // JSON leaves out those that are undefined.
      difficulty,
      seed,
      upgrades: seed === undefined ? undefined : game.upgrades,
    };
    console.log(
      options.json ? JSON.stringify(result, null, 2) : describe(game).map(printable).join('\n'),
    );
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    const message = `${file} ${error.message}.`;
    if (options.json) console.log(JSON.stringify({ ok: false, error: message }, null, 2));
    else console.error(printable(`error: ${message}`));
    process.exitCode = FALLS_SHORT;
  }
}

export function addReplayCommand(program: Command): void {
  program
    .command('replay')
    .description('play a saved replay without a browser, and print its outcome')
    .argument('<file>', 'a file made by "Save replay"')
    .option('--json', 'print the outcome as JSON')
    .action(replay);
}
