import { forecast } from '../../../../../sketch/arcade/rules/space-wars/forecast';
import { FreeFlight } from '../../../../../sketch/arcade/rules/space-wars/FreeFlight';
import { Space } from '../../../../../sketch/arcade/rules/space-wars/Space';

test.each([
  ['free flight', new FreeFlight()],
  ['the game', new Space(3)],
])('in %s it changes nothing, and is what then happens', (_, flight) => {
  for (let step = 0; step < 60; step++) flight.step({ boost: true, fire: true, turn: 0.3 });
  const before = flight.snapshot();
  const ahead = forecast(flight);
  expect(flight.snapshot()).toEqual(before);

  const events = [];
  const path = Array.from({ length: 90 }, () => {
    events.push(...flight.step());
    return { x: flight.ship.x, y: flight.ship.y };
  });
  expect(ahead).toMatchObject({ shipPath: path, events });
});
