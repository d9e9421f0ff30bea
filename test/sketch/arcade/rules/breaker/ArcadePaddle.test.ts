import { ArcadeBall } from '../../../../../sketch/arcade/rules/breaker/ArcadeBall';
import { ArcadePaddle } from '../../../../../sketch/arcade/rules/breaker/ArcadePaddle';

test('it stays within the walls as it grows', () => {
  const paddle = new ArcadePaddle(500);
  paddle.resize(50);
  expect(paddle.x).toBe(470);
});

test("a ball that it returns becomes its player's", () => {
  const ball = new ArcadeBall(257.5, 368, 3, 3);
  new ArcadePaddle(260, 1).returnBall(ball);
  expect(ball).toMatchObject({ vx: 0, vy: -5, player: 1 });
});
