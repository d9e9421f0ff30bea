import { answerTo, INVITING, namedKeys } from '../../../../tools/marker/driver/instructions';

test.each([
  ['Press S to start', ['s']],
  ['Arrows: move B: serve the ball', ['b']],
  ['[L] - launch', ['l']],
  ['Launch the ball = W', ['w']],
  ['1 - Easy', ['1']],
  ['Type your name and press Enter', ['m']],
  ['Press P to pause', []],
  ['Let’s play', []],
])('“%s” names the keys %j', (line, keys) => expect(namedKeys([line])).toEqual(keys));

test.each([
  ['Arrows or pointer? Enter W or P', undefined, 'W'],
  ['Type "easy" or "hard"', undefined, 'easy'],
  ['Sound on? (y/n)', undefined, 'y'],
  ['Play? Say no or yes', undefined, 'yes'],
  ['Hello. Are you ready?', undefined, 'yes'],
  ['Do you want easy or hard?', undefined, 'easy'],
  ['Which level?\nGentle/Fierce', undefined, 'Gentle'],
  ['How many rows, from 2 to 8?', undefined, '2'],
  ['slow, normal or fast?', undefined, 'slow'],
  ['What is your name?', undefined, '1'],
  ['Speed, from 1 to 9', '4', '4'],
])('the prompt “%s” with the suggestion %s is answered %s', (question, suggestion, answer) => {
  expect(answerTo(question, suggestion)).toBe(answer);
});

test('a question that comes again gets another answer', () => {
  expect([0, 1].map((refusals) => answerTo('Your name, in letters?', '', refusals))).toEqual([
    '1',
    'Marker',
  ]);
});

test.each([
  ['RUN', true],
  ['Runner-up', false],
])('whether “%s” invites a click is %s', (label, invites) =>
  expect(INVITING.test(label)).toBe(invites),
);
