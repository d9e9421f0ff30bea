// Honest answers to our exercise. Each gap has the ways that its hint leads to, and «a¦b» picks one.
import { STAGES } from '../../../tools/assignments/breaker/exercise/stages';
import { ASSIGNMENTS } from '../../../tools/cli/assignments';
import { rangeOf } from '../../../tools/starter/gaps';
import { exerciseFiles, modelFiles } from '../../../tools/starter/given';

const WAYS: Record<string, string> = {
  'main.ts function drawBody(': `«p.image(imageOf(body.sprite), body.x, body.y, body.width, body.height);
    ¦const img = imageOf(body.sprite); p.image(img, body.x, body.y, body.width, body.height);
    ¦const { x, y, width, height } = body; p.image(imageOf(body.sprite), x, y, width, height);»`,
  'Paddle.ts carry(': `ball.x = «this.centreX + offset - ball.width / 2¦this.centreX - ball.width / 2 + offset¦this.x + this.width / 2 + offset - ball.width / 2»;
    ball.y = «this.y - ball.height¦this.y - ball.height¦this.y - 5»;`,
  'Paddle.ts move(': `«this.placeAt(this.x + direction * Paddle.SPEED);¦this.placeAt(this.x + Paddle.SPEED * direction);
    ¦const next = this.x + direction * Paddle.SPEED; this.placeAt(next);¦this.x += direction * Paddle.SPEED; this.placeAt(this.x);»`,
  'main.ts function heldDirection(': `«if (p.keyIsDown(p.LEFT_ARROW)) return -1; if (p.keyIsDown(p.RIGHT_ARROW)) return 1; return 0;
    ¦let way = 0; if (p.keyIsDown(p.LEFT_ARROW)) way«--¦ -= 1»; if (p.keyIsDown(p.RIGHT_ARROW)) way«++¦ += 1»; return way;
    ¦return p.keyIsDown(p.LEFT_ARROW) ? -1 : p.keyIsDown(p.RIGHT_ARROW) ? 1 : 0;
    ¦return (p.keyIsDown(p.RIGHT_ARROW) ? 1 : 0) - (p.keyIsDown(p.LEFT_ARROW) ? 1 : 0);»`,
  'Level.ts static from(': `«const bricks: Brick[] = []; for (const b of json.bricks) { const brick = new Brick(b.x, b.y, b.id);
      if («overlaps(brick, { x: 0, y: 0, width: FIELD.width, height: FIELD.height })¦b.x < FIELD.width && b.y < FIELD.height && b.x > -20 && b.y > -10¦overlaps(brick, { x: 0, y: 0, ...FIELD })») bricks.push(brick); } return new Level(json.name, bricks);
    ¦const bricks = json.bricks.map(«(b) => new Brick(b.x, b.y, b.id)¦({ x, y, id }) => new Brick(x, y, id)»);
      return new Level(json.name, bricks.filter((b) => «b.x + b.width > 0 && b.x < FIELD.width && b.y + b.height > 0 && b.y < FIELD.height¦b.x < FIELD.width && b.y < FIELD.height¦overlaps(b, { ...FIELD, x: 0, y: 0 })»));»`,
  'main.ts p.keyPressed =': `if («p.key === ' '¦p.keyCode === 32») game.launch();`,
  'Game.ts launch(': `«if (this.phase === 'ready') { this.paddle.returnBall(this.ball); this.phase = 'playing'; }
    ¦if (this.phase !== 'ready') return; this.paddle.returnBall(this.ball); this.phase = 'playing';»`,
  'Ball.ts move(': `«this.x += this.vx; this.y += this.vy;¦this.x = this.x + this.vx; this.y = this.y + this.vy;»
    «this.turn(this.x < 0 || this.x + this.width > FIELD.width, this.y < 0);
    ¦const side = «this.x < 0 || this.x + this.width > FIELD.width¦this.x <= 0 || this.x >= FIELD.width - this.width¦this.x + this.width > FIELD.width || this.x < 0»; const top = this.y «<¦<=» 0; this.turn(side, top);
    ¦if («this.x < 0 || this.x + this.width > FIELD.width¦this.x < 0 || this.x > FIELD.width - this.width») this.turn(true, false); if (this.y < 0) this.turn(false, true);»
    this.keepWithinWalls();`,
  'algorithms.ts export function rebound(': `«const m = movingBox;¦const m = { ...movingBox };»
    const side = «m.x + m.width + m.vx > rect.x && m.x + m.vx < rect.x + rect.width && m.y + m.height > rect.y && m.y < rect.y + rect.height
      ¦overlaps({ ...m, x: m.x + m.vx }, rect)¦overlaps({ x: m.x + m.vx, y: m.y, width: m.width, height: m.height }, rect)
      ¦m.x + m.vx + m.width > rect.x && m.x + m.vx < rect.x + rect.width && m.y + m.height > rect.y && m.y < rect.y + rect.height»;
    const face = «m.x + m.width > rect.x && m.x < rect.x + rect.width && m.y + m.height + m.vy > rect.y && m.y + m.vy < rect.y + rect.height
      ¦overlaps({ ...m, y: m.y + m.vy }, rect)¦m.y + m.height + m.vy > rect.y && m.y + m.vy < rect.y + rect.height && m.x + m.width > rect.x && m.x < rect.x + rect.width»;
    «if (side) movingBox.vx = -movingBox.vx; if (face) movingBox.vy = -movingBox.vy;¦if (side) movingBox.vx *= -1; if (face) movingBox.vy *= -1;¦if (side) movingBox.vx = 0 - m.vx; if (face) movingBox.vy = 0 - m.vy;»
    return side || face;`,
  'Level.ts for (const brick of bricks)': `const copy = { ...ball };
    «if (rebound(copy, brick) || overlaps(ball, brick)) strike.bricks.push(brick);¦const hit = rebound(copy, brick); if (hit || overlaps(ball, brick)) strike.bricks.push(brick);¦if (!rebound(copy, brick) && !overlaps(ball, brick)) continue; strike.bricks.push(brick);»
    «if (copy.vx !== ball.vx) strike.turnX = true; if (copy.vy !== ball.vy) strike.turnY = true;¦strike.turnX ||= copy.vx !== ball.vx; strike.turnY ||= copy.vy !== ball.vy;¦strike.turnX = strike.turnX || copy.vx !== ball.vx; strike.turnY = strike.turnY || copy.vy !== ball.vy;»`,
  'Brick.ts hit(': `«this.hp = Math.max(0, this.hp - damage);¦this.hp = Math.max(this.hp - damage, 0);¦this.hp -= damage; if (this.hp < 0) this.hp = 0;»`,
  'Paddle.ts meet(': `«if (ball.isFalling && overlaps(ball, this)) this.returnBall(ball);¦if (ball.isFalling && overlaps(this, ball)) this.returnBall(ball);¦if (ball.vy > 0 && overlaps(ball, this)) this.returnBall(ball);»`,
  'algorithms.ts export function lerp(': `return «from + (to - from) * fraction¦from + fraction * (to - from)¦from * (1 - fraction) + to * fraction¦(to - from) * fraction + from»;`,
  'Paddle.ts offsetOf(': `«return clamp((ball.centreX - this.centreX) / (this.width / 2), -1, 1);
    ¦const distance = ball.centreX - this.centreX; return clamp(distance / («this.width / 2¦Paddle.WIDTH / 2¦this.width * 0.5»), -1, 1);
    ¦const t = (ball.centreX - this.centreX) / (this.width / 2); return «clamp(t, -1, 1)¦Math.max(-1, Math.min(1, t))»;»`,
  'Paddle.ts returnBall(': `const t = this.offsetOf(ball);
    ball.vx = «lerp(0, Paddle.RETURN_SPEED, t)¦Math.sign(t) * lerp(0, Paddle.RETURN_SPEED, Math.abs(t))¦t * Paddle.RETURN_SPEED»;
    «ball.vy = -Math.max(Paddle.LEAST_RISE, lerp(Paddle.RETURN_SPEED, 0, Math.abs(t)));¦ball.vy = -Math.max(lerp(Paddle.RETURN_SPEED, 0, Math.abs(t)), Paddle.LEAST_RISE);
    ¦const rise = lerp(Paddle.RETURN_SPEED, 0, Math.abs(t)); ball.vy = «-Math.max(rise, Paddle.LEAST_RISE)¦rise < Paddle.LEAST_RISE ? -Paddle.LEAST_RISE : -rise»;»
    ball.y = this.y - ball.height;`,
  'Level.ts get isCleared(': `return «this.bricks.length === 0¦this.bricks.length < 1¦!this.bricks.length»;`,
  'Game.ts private checkWin(': `if (this.level.isCleared) this.phase = 'won';`,
  'Ball.ts get isLost(': `return «this.y > FIELD.height¦this.y >= FIELD.height¦FIELD.height < this.y»;`,
  'Game.ts private checkLoss(': `if (this.ball.isLost) this.phase = 'lost';`,
};

function oneWay(ways: string, random: () => number): string {
  const picked = ways.replace(/«([^«»]*)»/g, (_, inner: string) => {
    const choices = inner.split('¦');
    return choices[Math.floor(random() * choices.length)];
  });
  return picked === ways ? ways.replace(/; (?!\})/g, ';\n') : oneWay(picked, random);
}

export const EXERCISE = Object.fromEntries(exerciseFiles(ASSIGNMENTS[0]));
export const MODEL = Object.fromEntries(modelFiles(ASSIGNMENTS[0]));

/** The exercise with each gap filled in one of its ways. */
export function honestAnswer(random: () => number): Record<string, string> {
  const files = { 'index.html': '', ...MODEL };
  for (const gap of STAGES.flatMap(({ gaps }) => gaps)) {
    const lines = files[gap.file].split('\n');
    const [start, end] = rangeOf(lines, gap);
    const ways = WAYS[`${gap.file.replace('sketch/', '')} ${gap.head}`];
    lines.splice(start, end - start, oneWay(ways, random));
    files[gap.file] = lines.join('\n');
  }
  return files;
}
