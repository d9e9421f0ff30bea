// Whatever habits a game is written with, its planted fault does not pass, and nothing else fails.
import { simulate } from './simulation';
import { habitsOf, SPOILED, studentGame, type Habits } from './StudentGame';
import { rows, type ToyGame } from './ToyGame';

const ITEMS = ['window', 'paddle', 'bricks', 'brick-hit', 'paddle-hit', 'velocity', 'win', 'loss'];

async function verdictsOn(habits: Habits) {
  const { notPassed } = await simulate(undefined, {}, { items: ITEMS }, studentGame(habits));
  const spoiled: string[] = SPOILED[habits.fault];
  const missed = spoiled.slice(0, 1).filter((id) => !Object.values(notPassed).flat().includes(id));
  const wrong = [...missed, ...notPassed.fail.filter((id) => !spoiled.includes(id))];
  return { wrong, unsure: notPassed.unsure };
}

test('two games with each fault get no wrong verdict, and few that are unsure', async () => {
  const faults = Object.keys(SPOILED) as Habits['fault'][];
  const unsure: string[] = [];
  for (let seed = 0; seed < 2 * faults.length; seed++) {
    const habits = { ...habitsOf(seed), fault: faults[seed % faults.length] };
    const verdicts = await verdictsOn(habits);
    expect({ habits, wrong: verdicts.wrong }).toEqual({ habits, wrong: [] });
    unsure.push(...verdicts.unsure);
  }
  expect(unsure.length).toBeLessThan(4);
});

const PLAIN = { opening: 'field', rebound: 'leaves', timing: 'plain', extra: 'none' } as const;
const LOW = {
  fault: 'none',
  paddleWidth: 40,
  layout: rows(3, 12, 20, 10, 40, 16).map((brick) => ({ ...brick, y: brick.y + 220 })),
} as const;

test.each<[string, number, Partial<Habits>]>([
  ['bricks that stay solid in a level that is soon won', 153, { ...PLAIN, fault: 'ghosts' }],
  ['bricks that never go, and that “Game Over” hides', 799, { ...PLAIN, fault: 'stays' }],
  ['bricks that never go, and a game that ends', 402, {}],
  ['a wrong brick that goes, of only six', 69, {}],
  ['a wrong brick that goes, and is the right one by chance in a whole game', 714, {}],
  ['a wrong brick that is seen to go just once', 3484, {}],
  ['solid places whose rebounds seem to come from the bricks behind them', 1092, {}],
  ['a ball that rises faster from the edge, in a level that is soon won', 72, {}],
  ['a floor that turns the ball at the paddle’s end', 1197, { ...PLAIN, fault: 'floor' }],
  ['a missing wall that the ball is slow to meet', 1550, {}],
  ['a ball that the paddle sends straight out by a missing wall', 4805, {}],
  ['a trail that lies on the paddle as the ball leaves it', 5306, {}],
  ['a trail that comes down when the paddle has left', 16354, {}],
  ['a ball that slips by the paddle’s end after the last brick', 5799, {}],
  ['“Game Over” for such a ball', 7043, {}],
  ['“Game Over” for a ball that stops against the paddle’s end', 16951, {}],
  ['a missing wall that the ball never meets', 19664, {}],
  ['a missing wall, and returns from the paddle’s very end alone', 24693, {}],
  ['a ball that rises faster from the edge, measured only near the centre', 20847, {}],
  ['bricks that are hit at their ends', 8910, {}],
  ['wrong bricks that go as the ball passes them', 9291, {}],
  ['wrong bricks that go one after another, as at a bomb', 10332, {}],
  ['a ball that leaves by the corner', 1565, {}],
  ['a trail that stays where the ball was', 190, { ...PLAIN, extra: 'trail', fault: 'none' }],
  ['a ball that is returned into a low brick', 1017, { ...LOW, speed: 5, serve: 'rises' }],
  [
    'a ball that a low brick stops, and a pickup',
    401,
    { ...LOW, paddleWidth: 60, speed: 3, serve: 'click' },
  ],
  ['a ball that falls before it is found', 144, { ...PLAIN, fault: 'no loss' }],
])('%s', async (_, seed, changes) => {
  const { wrong, unsure } = await verdictsOn({ ...habitsOf(seed), ...changes });
  expect([wrong, unsure.includes('loss')]).toEqual([[], false]);
});

test.each<[string, number, Partial<ToyGame>, string[]]>([
  ['lets the ball through', 3, { onPaddle() {} }, ['pass', 'fail']],
  ['lets the ball through to tough bricks', 7, { onPaddle() {} }, ['pass', 'fail']],
  ['lets a last life through', 128, { onPaddle() {} }, ['unsure', 'unsure']],
  ['does not move', 30, { paddleSpeed: 0, onPointer: undefined }, ['pass', 'unsure']],
])('a paddle that %s hides no solid place of a broken brick', async (_, seed, broken, verdicts) => {
  const verdictWith = async (fault: Habits['fault']) => {
    const game = studentGame({ ...habitsOf(seed), fault });
    const { items } = await simulate(() => broken, {}, { items: ITEMS }, game);
    return items['brick-hit'].verdict;
  };
  expect([await verdictWith('none'), await verdictWith('ghosts')]).toEqual(verdicts);
});
