import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BRICK_KINDS } from '../../sketch/arcade/rules/breaker/brick-kinds';
import { POWER_UPS } from '../../sketch/arcade/rules/breaker/power-ups';
import { plainTraits } from '../../sketch/arcade/rules/breaker/traits';

const ASSETS = join(__dirname, '../../assets');

test('each kind of brick, power-up and ball in the tables has a picture of its own', () => {
  const balls = Object.values(POWER_UPS).map((powerUp) => {
    const traits = plainTraits();
    powerUp.alter?.(traits);
    return traits.ballSprite;
  });
  const sprites = [...Object.values(BRICK_KINDS), ...Object.values(POWER_UPS)].map(({ sprite }) => sprite);
  const files = [...sprites, ...new Set(balls)].map((name) => `${name}.png`);
  expect(readdirSync(ASSETS)).toEqual(expect.arrayContaining(files));
  expect(new Set(files.map((file) => readFileSync(join(ASSETS, file), 'base64'))).size).toBe(files.length);
});
