// Ways in which real games differ from the brief, and that must not mislead the marker.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checklist } from '../../../tools/assignments/breaker/checklist';
import { plainCriteria } from '../../../tools/marker/Checklist';
import { Marker } from '../../../tools/marker/Marker';
import type { Result } from '../../../tools/marker/Result';
import { openPath } from '../../../tools/submission/open';
import { useFolders } from '../../tools/run';
import { writeVariant } from './ports';

const makeFolder = useFolders();
type Change = [string | RegExp, string];

const NO_WIN: Change = ['faults = []', "faults = ['win']"];
const ARROW_KEYS = /if \(keyIsDown\(LEFT_ARROW[^]*?\+ 5\);/;
const ON_A_HIT = 'bricks.splice(bricks.indexOf(hit), 1);';
/** Two wide bricks. A hit leaves a piece of one, which takes another hit. */
const SPLITTING: Change[] = [
  [
    /bricks = level\.bricks.*/,
    'bricks = [60, 230].map((x) => ({ x, y: 40, width: 60, height: 20 }));',
  ],
  [ON_A_HIT, '$& if (hit.width === 60) bricks.push({ ...hit, width: 28 });'],
  ['sprites[brick.id], brick.x, brick.y', 'sprites.brick_red, brick.x, brick.y, brick.width, 20'],
];
/** As when one loop both hits and draws, and a hit breaks out of it. */
const BLINKING: Change[] = [
  [ON_A_HIT, '$& window.hitAt = frameCount;'],
  ["if (!faults.includes('bricks'))", 'if (window.hitAt !== frameCount)'],
];
const TINTED: Change[] = [
  [ON_A_HIT, 'hit.isBroken = true;'],
  ['meets(brick, ball.vx', '!brick.isBroken && $&'],
  [/image\(sprites\[brick.id\].*\)/, 'tint(brick.isBroken ? 0 : 255), $&, noTint()'],
];
const CHEERING: Change = [
  'image(sprites.paddle,',
  "if (bricks.length < 23) fill(255), text('Good shot', 9, 20); $&",
];
const FOREIGN_BALL: Change = [
  'function setup() {',
  `const preloadOwn = preload;
  preload = () => (preloadOwn(), loadImage('https://pictures.invalid/ball.png'));
  $&`,
];
/** p5 draws a loaded font's letters as paths. This font's are all boxes of a brick's size. */
const OUTLINED: Change[] = [
  [
    'createCanvas(520, 400);',
    `$& const letter = (x, y) => [[0, 0], [20, 0], [20, 10], [0, 10]].map(
      ([dx, dy], n) => ({ type: n ? 'L' : 'M', x: x + dx, y: y + dy }));
    const getPath = (line, x, y) => ({ commands: [...line].flatMap((_, n) => letter(x + 22 * n, y)) });
    const font = { supported: true, unitsPerEm: 1, ascender: 1, descender: 0, getPath, getAdvanceWidth: () => 0 };
    textFont(Object.assign(new p5.Font(p5.instance), { font }));`,
  ],
  ['image(sprites.paddle,', "fill(255), text('Level one', 140, 60); $&"],
];
/** A miss does this once, and the game runs on. */
const onAMiss = (code: string): Change[] => [
  ["finish('Game Over')", `window.isOver ||= (${code}, true)`],
];
const byMouse = (code: string): Change[] => [
  [ARROW_KEYS, ''],
  ['createCanvas(520, 400);', `$& ${code};`],
];

const QUIRKS: [string, Change[], string, string, RegExp][] = [
  [
    'a mirror under a ball that is served straight up',
    [
      [/const t = [^]*?abs\(t\)\);/, 'ball.vy *= -1;'],
      [/paddle\.x ([-+]) 5/g, 'paddle.x $1 10'],
    ],
    'velocity',
    'fail',
    /still leaves straight up/,
  ],
  [
    'a first hit as the page opens, and no win',
    [NO_WIN, [/x: 0, y: 0(.*)vy: 0, held: true/, 'x: 250, y: 110$1vy: -4, held: false']],
    'win',
    'fail',
    /play went on/,
  ],
  [
    'a serve by a click, beside a link to the game’s own page',
    [
      ["if (key === ' ' && ball.held)", 'if (window.isClicked && ball.held)'],
      [
        'createCanvas(520, 400);',
        `$& createA('index.html', 'Play');
        document.querySelector('canvas').onmousedown = () => ((window.isClicked = true), keyPressed());`,
      ],
    ],
    'paddle-hit',
    'pass',
    /rebounded/,
  ],
  [
    'a Play button under a link of the same name',
    [
      ['<p>', `<a href="#top">Play</a><button onclick="window.isOn = true">Play</button>$&`],
      ['function draw() {', '$& if (!window.isOn) return;'],
    ],
    'paddle',
    'pass',
    /left and right/,
  ],
  ['bricks that split', SPLITTING, 'win', 'pass', /Winner!/],
  ['bricks that split, and no win', [...SPLITTING, NO_WIN], 'win', 'fail', /play went on/],
  ['bricks that blink at a hit', [...BLINKING, CHEERING], 'win', 'pass', /Winner!/],
  [
    'bricks that blink at a hit, and no win',
    [...BLINKING, CHEERING, NO_WIN],
    'win',
    'fail',
    /play went on/,
  ],
  [
    'a brick too tall to be followed, which outlasts the others',
    [
      [
        /bricks = level\.bricks.*/,
        '$& bricks.push({ x: 0, y: 0, width: 20, height: 90, id: "brick_red", hp: 999 });',
      ],
      [ON_A_HIT, 'if (!hit.hp--) $&'],
      ['brick.x, brick.y)', 'brick.x, brick.y, brick.width, brick.height)'],
    ],
    'win',
    'unsure',
    /could not clear/,
  ],
  [
    'a mouse paddle that the game itself moves while keys are tried',
    [
      [ARROW_KEYS, 'paddle.x = mouseX ? mouseX - 20 : paddle.x;'],
      ['function draw() {', 'function draw() { if (frameCount % 97 === 14) paddle.x -= 3;'],
    ],
    'paddle',
    'pass',
    /with the mouse/,
  ],
  [
    'a paddle that shows only once the mouse has moved, beside a link home',
    [
      [ARROW_KEYS, 'paddle.x = mouseX - 20;'],
      ['image(sprites.paddle,', 'if (mouseX) $&'],
      ['<p>', '<a href="/home.html">Home</a>$&'],
    ],
    'paddle',
    'pass',
    /with the mouse/,
  ],
  [
    'a paddle under the mouse, beside a link that does not say that it leaves the game',
    [
      [ARROW_KEYS, 'paddle.x = mouseX - 20;'],
      ["key === ' '", "key === 'w'"],
      ['<p>', '<a href="/games.html">Arcade</a>$&'],
    ],
    'paddle',
    'pass',
    /with the mouse/,
  ],
  [
    'a serve by a letter, beside a link that does not say that it leaves the game',
    [
      ["key === ' '", "key === 'w'"],
      ['<p>', '<a href="/games.html">Arcade</a>$&'],
    ],
    'paddle-hit',
    'pass',
    /rebounded/,
  ],
  [
    'a paddle that follows the moves of a locked pointer',
    [
      [ARROW_KEYS, ''],
      [
        'function setup() {',
        `$& onclick = () => document.body.requestPointerLock();
onmousemove = (event) => { if (document.pointerLockElement) paddle.x += event.movementX; };`,
      ],
    ],
    'paddle',
    'pass',
    /with the mouse/,
  ],
  [
    'a paddle that answers only to touch',
    [
      [ARROW_KEYS, ''],
      [
        'function setup() {',
        `$& addEventListener('touchmove', (event) => (paddle.x = event.touches[0].clientX - 28));`,
      ],
    ],
    'velocity',
    'pass',
    /measured returns/,
  ],
  [
    'bricks that are clips, through which one large picture shows',
    [
      [
        'image(sprites[brick.id], brick.x, brick.y);',
        `{
      push();
      clip(() => rect(brick.x, brick.y, 20, 10));
      image(sprites.brick_blue, 0, 0, width, height);
      pop();
    }`,
      ],
    ],
    'win',
    'pass',
    /Winner!/,
  ],
  [
    'bricks that are put there pixel by pixel, which the marker cannot follow',
    [
      [
        'image(sprites[brick.id], brick.x, brick.y);',
        'drawingContext.putImageData(new ImageData(new Uint8ClampedArray(800).fill(255), 20), brick.x, brick.y);',
      ],
    ],
    'bricks',
    'unsure',
    /could not pick out/,
  ],
  [
    'a prompt that must be answered with one of its choices',
    [
      [
        'function setup() {',
        `$& if (prompt('Which side are you on? Say L or R') !== 'L') location.reload();`,
      ],
    ],
    'win',
    'pass',
    /Winner!/,
  ],
  [
    'a prompt whose answer is the level',
    [NO_WIN, [/bricks = level\.bricks.*/, "$& if (prompt('Level data:')) bricks = [];"]],
    'bricks',
    'unsure',
    /answer to “Level data:”/,
  ],
  [
    'a start button with no words and no cursor, that only listens',
    [
      [
        'function setup() {',
        `$& noLoop();
const button = Object.assign(document.createElement('div'), { className: 'playBut' });
button.style = 'position: absolute; top: 9px; left: 600px; padding: 20px; background: red';
button.addEventListener('click', () => (button.remove(), loop()));
document.body.append(button);
document.body.insertAdjacentHTML('beforeend', '<svg class="logo" onclick="0"></svg>');
(0, addEventListener)('click', () => {});`,
      ],
    ],
    'paddle',
    'pass',
    /arrow keys/,
  ],
  [
    'a coloured field beside a wider black panel',
    [
      ['createCanvas(520, 400);', 'createCanvas(1200, 400);'],
      [/(>= |min\()width/g, '$1 520'],
      [/background\(faults.*/, "background(0), fill('teal'), rect(0, 0, 520, 400);"],
    ],
    'window',
    'fail',
    /rgb\(0, 128, 128\)/,
  ],
  [
    'a level file with a row that is all but unbreakable',
    [[ON_A_HIT, 'if (hit.y > 40) $&']],
    'win',
    'pass',
    /cut to 3 bricks/,
  ],
  [
    'a paddle on a small canvas of its own',
    [
      ['function setup() {', `let strip; $& strip = createGraphics(520, 30); strip.show();`],
      [
        'image(sprites.paddle, paddle.x, paddle.y);',
        `strip.position(8, document.querySelector('.p5Canvas').offsetTop + 360);
strip.clear();
strip.image(sprites.paddle, paddle.x, 10);`,
      ],
    ],
    'velocity',
    'pass',
    /measured returns/,
  ],
  [
    'bricks that are drawn only once, before their picture has loaded',
    [
      ['faults = []', "faults = ['bricks']"],
      [
        'function setup() {',
        `$& const early = Object.assign(new Image(), { src: 'assets/brick_red.png?late' });
document.createElement('canvas').getContext('2d').drawImage(early, 0, 0);`,
      ],
    ],
    'bricks',
    'unsure',
    /before it has loaded/,
  ],
  [
    'an error thrown inside p5 from a CDN',
    [['image(sprites.ball,', 'image(frameCount < 60 ? sprites.ball : sprites.bal,']],
    'win',
    'fail',
    /TypeError: Cannot read properties of undefined/,
  ],
  [
    'a function whose name a later p5 has taken',
    [
      [/<script\s[^]*sound\.min\.js">/, '<script src="https://unpkg.com/p5@2.0.3/lib/p5.js">'],
      ['function move()', 'function sign() {} function move()'],
    ],
    'win',
    'unsure',
    /a function `sign`/,
  ],
  [
    'words in a font from loadFont, and no bricks',
    [...OUTLINED, ['faults = []', "faults = ['bricks', 'win']"]],
    'bricks',
    'fail',
    /No brick is drawn/,
  ],
  [
    'a level that is loaded from the student’s published site',
    [["'level.json'", "'https://ana.github.io/breaker/level.json'"]],
    'bricks',
    'pass',
    /counted 24/,
  ],
  [
    'a game that waits for Web Font Loader',
    [
      [
        '<p>',
        `<script src="https://ajax.googleapis.com/ajax/libs/webfont/1.6.26/webfont.js"></script>
        <script>WebFont.load({ active: () => (window.hasFonts = true) })</script>$&`,
      ],
      ['function draw() {', '$& if (!window.hasFonts) return;'],
    ],
    'paddle',
    'pass',
    /moves left and right/,
  ],
  [
    'a drawing call that throws in mid-game, when the marker has no use for pixels',
    [
      [
        'image(sprites.paddle,',
        "if (bricks.length < 3 && ball.vy > 0 && ball.y > 150 && ball.y < 160) drawingContext.fill('red'); $&",
      ],
    ],
    'win',
    'fail',
    /stops on an error: TypeError/,
  ],
  [
    'an ending that is shown by SweetAlert from a CDN',
    [
      ['<p>', '<script src="https://cdn.jsdelivr.net/npm/sweetalert2@11"></script>$&'],
      [
        'text(words, 190, 220);',
        'Swal.close(); Swal.fire({ title: words, html: "<b>Again?</b>" });',
      ],
    ],
    'loss',
    'pass',
    /Game Over Again/,
  ],
  [
    'a game that needs jQuery from a CDN',
    [
      ['<p>', '<script src="http://code.jquery.com/jquery-3.3.1.min.js"></script>$&'],
      ['text(words, 190, 220);', '$("p").text(words);'],
    ],
    'loss',
    'pass',
    /Game Over/,
  ],
  [
    'a game that needs Phaser from a CDN',
    [
      ['<p>', '<script src="//cdn.jsdelivr.net/npm/phaser@3.60.0/dist/phaser.js"></script>$&'],
      ['max(0, paddle.x - 5)', 'Phaser.Math.Clamp(paddle.x - 5, 0, width)'],
    ],
    'paddle',
    'pass',
    /left and right/,
  ],
  [
    'jQuery from a folder of Bower’s that was not handed in',
    [
      ['<p>', '<script src="bower_components/jquery/dist/jquery.min.js"></script>$&'],
      ['function setup() {', '$& $("p").hide();'],
    ],
    'paddle',
    'pass',
    /left and right/,
  ],
  [
    'a game that needs a part of jQuery that the marker’s copy has lost',
    [
      ['<p>', '<script src="https://code.jquery.com/jquery-1.6.js"></script>$&'],
      ['function setup() {', '$& $("p").live("click", () => {});'],
    ],
    'paddle',
    'unsure',
    /jquery 1.12.4 in place of/,
  ],
  [
    'a canvas that a style sheet turns round, with keys to match',
    [
      ['<p>', '<style>canvas { transform: rotate(180deg) }</style>$&'],
      [/LEFT_ARROW([^]*)RIGHT_ARROW/, 'RIGHT_ARROW$1LEFT_ARROW'],
    ],
    'paddle',
    'pass',
    /left and right/,
  ],
  [
    'a paddle that reaches far below the canvas',
    [['image(sprites.paddle, paddle.x, paddle.y);', 'rect(paddle.x, paddle.y, 40, height);']],
    'paddle',
    'pass',
    /left and right/,
  ],
  ['a sprite from another site', [FOREIGN_BALL], 'paddle-hit', 'pass', /rebounded.*grey square/],
  [
    'a sprite from another site, whose size may be why the ball goes through',
    [FOREIGN_BALL, ['faults = []', "faults = ['paddle-hit']"]],
    'paddle-hit',
    'unsure',
    /goes through.*grey square/,
  ],
  [
    'a p5 that was left out of the folder',
    [[/<script\s+src="https[^]*?>/, '<script src="libraries/p5.min.js">']],
    'paddle',
    'pass',
    /left and right/,
  ],
  [
    'a loop that runs on messages to itself',
    [
      [
        'createCanvas(520, 400);',
        `$& noLoop();
        onmessage = () => (redraw(), setTimeout(() => postMessage(0), 16));
        postMessage(0);`,
      ],
    ],
    'paddle-hit',
    'pass',
    /rebounded/,
  ],
  [
    'a step that is divided by the time since the last frame',
    [['const ball = {', 'requestAnimationFrame((time) => (paddle.y += 1 / time));\n$&']],
    'paddle',
    'pass',
    /left and right/,
  ],
  [
    'an ending that waits for its sound',
    onAMiss("Object.assign(new Audio(), { onended: () => finish('Game Over') }).play()"),
    'loss',
    'pass',
    /Game Over/,
  ],
  ['an ending in a new window', onAMiss("open('end.html')"), 'loss', 'pass', /opens end\.html/],
  [
    'an ending that is a picture',
    onAMiss("createImg('assets/ball.png')"),
    'loss',
    'unsure',
    /changes/,
  ],
  [
    'an ending that waits for a server',
    onAMiss("fetch('/api/scores').then((all) => all.json()).then(() => finish('Game Over'))"),
    'loss',
    'unsure',
    /may wait for api\/scores/,
  ],
  [
    'a paddle that waits for the mouse to enter',
    byMouse(
      "select('canvas').mouseOver(() => (onmousemove = ({ screenX }) => (paddle.x = screenX)))",
    ),
    'paddle',
    'pass',
    /with the mouse/,
  ],
  [
    'a paddle that heeds only the browser’s own mouse',
    byMouse('onmousemove = ({ isTrusted, x }) => isTrusted && (paddle.x = x)'),
    'paddle',
    'unsure',
    /found no paddle/,
  ],
  [
    'an ending whose letters are drawn one by one',
    [
      [
        "finish('Game Over')",
        "fill(255), [...'Over'].forEach((sign, n) => text(sign, 99 + 9 * n, 200))",
      ],
    ],
    'loss',
    'unsure',
    /changes/,
  ],
  [
    'an ending in white on a white page',
    onAMiss("createP('Game Over').style('color', 'white')"),
    'loss',
    'fail',
    /nothing happens/,
  ],
  [
    'a ball that flies on behind a black box, and no win',
    [["finish('Winner!')", 'noStroke(), fill(0), rect(0, 150, 520, 100)']],
    'win',
    'unsure',
    /play went on/,
  ],
  [
    'a win that only serves the ball again',
    [["finish('Winner!')", 'window.isWon ||= Object.assign(ball, { x: 260, y: 360, vy: -5 })']],
    'win',
    'pass',
    /put back/,
  ],
  ['bricks that are tinted black at a hit', TINTED, 'brick-hit', 'pass', /destroyed/],
  [
    'bricks whose sprite is empty',
    [['sprites[brick.id]', '(window.empty ??= createImage(20, 10))']],
    'bricks',
    'fail',
    /No brick is drawn/,
  ],
  [
    'bricks that are erased from a layer',
    [
      [ON_A_HIT, '{ $& layer.noStroke().erase().rect(hit.x, hit.y, 20, 10).noErase(); }'],
      [
        /bricks = level\.bricks.*/,
        `$& window.layer = createGraphics(520, 400);
        for (const { id, x, y } of bricks) layer.image(sprites[id], x, y);`,
      ],
      [/for \(const brick of bricks\) image.*/, 'image(layer, 0, 0);'],
    ],
    'brick-hit',
    'pass',
    /destroyed/,
  ],
  [
    'a background that is drawn only once',
    [['background(faults', 'if (frameCount === 1) $&']],
    'brick-hit',
    'unsure',
    /not cleared/,
  ],
  [
    'a launch by W, beside a button that goes back in the browser’s history',
    [
      ["key === ' '", "key === 'w'"],
      ['<p>', '<button onclick="history.back()">Go back</button>$&'],
    ],
    'paddle-hit',
    'pass',
    /rebounded/,
  ],
  [
    'a menu that is closed by going back within the page',
    [
      ['<p>', '<button onclick="history.back()">Start</button>$&'],
      ['function setup() {', '$& noLoop(); history.pushState(0, ""); onpopstate = () => loop();'],
    ],
    'paddle',
    'pass',
    /left and right/,
  ],
  [
    'a drag, beside a `Touch` and a `screenX` of the game’s own',
    [
      ...byMouse('onmousemove = (event) => event.buttons && (paddle.x = event.offsetX - 20)'),
      ['function setup() {', 'class Touch {} const screenX = Symbol(); $&'],
    ],
    'paddle',
    'unsure',
    /only when it is dragged/,
  ],
  [
    'a blended glow is left unpainted, and the game’s setting is kept',
    [
      [
        "finish('Game Over');",
        `{ const pen = Object.assign(createGraphics(40, 40).drawingContext, {
  shadowBlur: 12, shadowColor: 'red', globalCompositeOperation: 'lighter' });
pen.fillRect(0, 0, 20, 40);
finish(\`Game Over, red \${pen.getImageData(21, 20, 1, 1).data[0]}, blur \${pen.shadowBlur}\`); }`,
      ],
    ],
    'loss',
    'pass',
    /red 0, blur 12/,
  ],
  [
    'a win that only turns the background green',
    [NO_WIN, ['? 220 : 0)', "? 220 : bricks.length ? 0 : 'green')"]],
    'win',
    'unsure',
    /something on the screen changed/,
  ],
  [
    'a loss that only tints the field red',
    [["finish('Game Over');", 'background(255, 0, 0, 80);']],
    'loss',
    'unsure',
    /the picture changes/,
  ],
  [
    'a canvas that is cut off by a box that scrolls',
    [['<p>', '<style>main { height: 150px; overflow: auto }</style>$&']],
    'window',
    'pass',
    /is black/,
  ],
  [
    'a game that is timed by a worker',
    [
      [
        'createCanvas(520, 400);',
        `$& noLoop(); const ticks = new Blob(['setInterval(() => postMessage(0), 4)']);
        new Worker(URL.createObjectURL(ticks)).onmessage = () => redraw();`,
      ],
    ],
    'paddle',
    'unsure',
    /A worker times the game/,
  ],
  ['an ending in a font from loadFont', OUTLINED, 'loss', 'pass', /Game Over/],
];

test('music in an `<embed>` is not waited for', async () => {
  const port = writeVariant(
    makeFolder(),
    ['faults = []', "faults = ['bricks']"],
    ['<p>', '<embed src="music.wav">$&'],
  );
  // A WAV file's header, and then more silence than a browser reads ahead.
  const header =
    'RIFF\xff\xff\xff\x7fWAVEfmt \x10\0\0\0\x01\0\x01\0\x40\x1f\0\0\x40\x1f\0\0\x01\0\x08\0data\xff\xff\xff\x7f';
  writeFileSync(
    join(port, 'music.wav'),
    Buffer.concat([Buffer.from(header, 'latin1'), Buffer.alloc(9e6, 128)]),
  );
  const marker = new Marker({ pictures: false, jobs: 1 });
  const asked = { ...plainCriteria(checklist), items: ['bricks'] };
  const { result } = await marker
    .mark({ name: port, open: () => openPath(port) }, asked)
    .finally(() => marker.close());
  expect(result.items.bricks.reason).toMatch(/No brick is drawn/);
});

let results: Result[];

beforeAll(async () => {
  const ports = QUIRKS.map(([, changes]) => writeVariant(makeFolder(), ...changes));
  const marker = new Marker({ pictures: false, jobs: 2 });
  const marked = ports.map((port, index) =>
    marker.mark(
      { name: port, open: () => openPath(port) },
      { ...plainCriteria(checklist), items: [QUIRKS[index]![2]] },
    ),
  );
  results = (await Promise.all(marked).finally(() => marker.close())).map(({ result }) => result);
}, 900_000);

test.each(QUIRKS.map((quirk, index) => [quirk[0], index]))('%s', (_, index) => {
  const [, , id, verdict, reason] = QUIRKS[index]!;
  expect(results[index]!.items[id]).toEqual({ verdict, reason: expect.stringMatching(reason) });
});
