import { Forecast } from '../../../../../sketch/arcade/rules/game/Forecast';
import { brick, gameWithBall } from '../../../../games';

test('the forecast is the path that the ball then takes, and leaves the game alone', () => {
  const game = gameWithBall({ x: 20, y: 200, vx: -2, vy: -3 }, [brick(40, 100)]);
  const before = game.snapshot();
  const forecast = new Forecast(game);
  forecast.update();
  expect(game.snapshot()).toEqual(before);

  const events: unknown[] = [];
  const path = forecast.path.map(() => {
    events.push(...game.step());
    return { x: game.balls[0].centreX, y: game.balls[0].centreY };
  });
  expect(path).toHaveLength(90);
  expect([forecast.path, forecast.events]).toEqual([path, events]);
  expect(forecast.events.map(({ type }) => type)).toEqual(['wall', 'brick']);
});
