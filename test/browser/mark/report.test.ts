import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../../../tools/marker/browser/launch';
import { useFolders } from '../../tools/run';
import { mark } from './marker';
import { writeVariant } from './ports';

const makeFolder = useFolders();

test('the report links to feedback that needs no other file, and shows a picture for each item and the returns', async () => {
  const out = makeFolder({ 'rubric.json': '{ "win": 3 }' });
  const port = writeVariant(makeFolder(), ["'Winner!'", "'<b>Winner!</b>'"]);
  const { submissions, version } = await mark(
    port,
    '--out',
    out,
    '--rubric',
    join(out, 'rubric.json'),
  );
  expect(version).toBe(1);
  expect(submissions[0]).toMatchObject({
    name: 'p5-sprites',
    page: 'index.html',
    score: 10,
    pendingScore: 0,
    maxScore: 10,
    awaitingInstructor: [],
    advice: [expect.stringMatching(/only from a server/)],
    sources: ['index.html'],
    notes: [
      expect.stringMatching(/local copy of p5.sound/),
      expect.stringMatching(/local copy of p5 1\./),
    ],
  });

  const browser = await launchBrowser();
  try {
    const page = await browser.newPage();
    const requests: string[] = [];
    await page.goto(pathToFileURL(join(out, 'report.html')).href);
    page.on('request', (request) => requests.push(request.url()));
    await page.getByRole('link', { name: 'p5-sprites' }).click();
    await page.getByText('10 of 10').waitFor();
    const widths = await page
      .locator('article img')
      .evaluateAll((images: HTMLImageElement[]) =>
        Promise.all(
          images.map(
            (image) => ((image.loading = 'eager'), image.decode().then(() => image.naturalWidth)),
          ),
        ),
      );
    expect(widths.map((width) => width >= 520)).toEqual(Array(8).fill(true));
    expect(await page.locator('svg circle').count()).toBe(submissions[0].returns.length);
    expect(await page.getByText('“<b>Winner!</b>”').count()).toBe(1);
    expect(requests.filter((url) => !url.startsWith('data:'))).toHaveLength(1);
  } finally {
    await browser.close();
  }
});

test('sizes, a glued ball, the refresh rate and errors are advice, and cost nothing', async () => {
  const { submissions } = await mark(
    writeVariant(
      makeFolder(),
      [
        'createCanvas(520, 400);',
        'createCanvas(520, 400); frameRate(500); setTimeout(() => oops());',
      ],
      ['image(sprites.ball, ball.x, ball.y)', 'image(sprites.ball, ball.x - 2, ball.y - 2, 9, 9)'],
    ),
    writeVariant(
      makeFolder(),
      ['ball.vy > 0 && meets(paddle', 'meets(paddle'],
      [/const t = [^]*?abs\(t\)\);/, 'ball.vy *= -1; ball.vx ||= 2;'],
    ),
  );
  expect(submissions[0]).toMatchObject({ score: 8 });
  expect(submissions[0].advice.join('\n')).toMatch(
    /ball is drawn at 9×9[^]*refresh rate[^]*oops is not defined/,
  );
  expect(submissions[1].advice.join('\n')).toMatch(/glued/);
});
