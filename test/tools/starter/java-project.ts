// A small Gradle project, with the habits of real ones, and a way to zip it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { ZipFile } from 'yazl';
import { ROOT } from '../run';

export const picture = (name: string) => readFileSync(join(ROOT, `assets/${name}.png`));

export const JAVA_PROJECT = {
  'build.gradle': "plugins { id 'java' }",
  'UML.png': picture('bolt'),
  'src/main/java/breaker/App.java': `
    // The class Old is gone, and with it "UML.png".
    public class App extends PApplet {
      Bat bat = new Bat(loadImage("src/main/resources/bat.png"));
      String help = "class Fake";
    }`,
  'src/main/java/breaker/Thing.java': 'abstract class Thing {}',
  'src/main/java/breaker/Ball.java': 'class Ball extends Thing {}',
  'src/main/java/breaker/Bat.java': 'class Bat extends Thing {}',
  'src/main/java/breaker/Brick.java': 'class Brick extends Thing {}',
  'src/main/java/breaker/GameManager.java': 'class GameManager { void tick() {} }',
  'src/main/java/breaker/Powerup.java': 'class Powerup extends Thing {}',
  'src/test/java/breaker/AppTest.java': `
    public class AppTest extends App {
      @Test public void ballMoves() { new GameManager().tick(); }
      // @Test void dropped() {}
      @ParameterizedTest @ValueSource(ints = { 1, 2 })
      void paddleStops(int side) throws Exception {}
    }`,
  'src/main/resources/ball.png': picture('ball_fire'),
  'src/main/resources/bat.png': picture('paddle_2'),
  'src/main/resources/BlueBrick.png': picture('brick_blue'),
  'src/main/resources/brick_red.png': picture('brick_pink'),
  'build/resources/main/stale.png': picture('bolt'),
  'Level1.json': `{
    "name" : "One",
    "next level" : "Final.json",
    "bricks" : [
      { "x" : 200, "y" : 100, "id" : "blue", "hp" : "1" }
      { "x" : 240, "y" : 100, "id" : "brick_red", "hp" : "1" },
      { "x" : 260, "y" : 100, "id" : "blue", "hp" : "1" },
      { "x" : 300, "y" : 100, "id" : "brick_red", "hp" : "1" },
      { "x" : 900, "y" : 100, "id" : "blue", "hp" : "1" },
    ]
  }`,
  'Final.json': '{ "name": "Two", "bricks": [{ "x": 0, "y": 0, "id": "blue" }] }',
};

export function zipOf(files: Record<string, string | Buffer>, folder = ''): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [path, content] of Object.entries(files)) {
    zip.addBuffer(Buffer.from(content), folder + path);
  }
  zip.end();
  return buffer(zip.outputStream);
}
