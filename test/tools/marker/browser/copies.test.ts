import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { COPIES, copyFor } from '../../../../tools/marker/browser/copies';
import { ROOT } from '../../run';

test.each([
  ['cdnjs.cloudflare.com/ajax/libs/p5.js/1.9.4/p5.min.js', 'p5-1.js', false],
  ['cdnjs.cloudflare.com/ajax/libs/p5.js/0.7.2/p5.js', 'p5-1.js', false],
  ['cdnjs.cloudflare.com/ajax/libs/p5.js/2.0.5/p5.js', 'p5-2.js', false],
  ['cdnjs.cloudflare.com/ajax/libs/p5.js/1.9.4/addons/p5.sound.min.js', 'p5.sound-1.js', false],
  ['cdn.jsdelivr.net/npm/p5@1/lib/p5.js?v=2', 'p5-1.js', false],
  ['cdn.jsdelivr.net/npm/p5/lib/p5.min.js', 'p5-2.js', false],
  ['cdn.jsdelivr.net/npm/p5@1.11.3/+esm', 'p5-1.js', true],
  ['cdn.jsdelivr.net/npm/p5.sound@0.2.0/dist/p5.sound.min.js', 'p5.sound-2.js', false],
  ['cdn.jsdelivr.net/npm/p5@v1.5.0/lib/p5.js', 'p5-1.js', false],
  ['unpkg.com/p5@^1.4.0', 'p5-1.js', false],
  ['unpkg.com/p5@2.1.1/lib/p5.esm.js', 'p5-2.js', true],
  ['esm.sh/p5@1.9.0', 'p5-1.js', true],
  ['ajax.googleapis.com/ajax/libs/jquery/1.7.1/jquery.min.js', 'jquery-1.js', false],
  ['code.jquery.com/jquery.js', 'jquery-1.js', false],
  ['code.jquery.com/jquery-3.3.1.slim.min.js', 'jquery-3.js', false],
  ['unpkg.com/jquery', 'jquery-3.js', false],
  ['cdnjs.cloudflare.com/ajax/libs/howler/2.2.0/howler.min.js', 'howler.js', false],
  ['cdnjs.cloudflare.com/ajax/libs/animejs/3.2.1/anime.min.js', 'anime.js', false],
  ['cdn.jsdelivr.net/npm/lodash@4.17.21/lodash.min.js', 'lodash.js', false],
  ['cdn.jsdelivr.net/npm/phaser@3.60.0/dist/phaser-arcade-physics.min.js', 'phaser.js', false],
  ['cdnjs.cloudflare.com/ajax/libs/phaser/3.24.1/phaser.min.js', 'phaser.js', false],
  ['cdn.jsdelivr.net/npm/sweetalert2@11', 'sweetalert.js', false],
])('%s is answered by %s', (address, file, isModule) => {
  expect(copyFor(new URL(`https://${address}`))).toEqual({ file, isModule });
});

test.each([
  'unpkg.com/p5.play@2.0.0/lib/p5.play.js',
  'example.com/p5/sketch.js',
  'example.com/%',
  'code.jquery.com/ui/1.12.1/jquery-ui.js',
  'esm.sh/howler',
  'cdnjs.cloudflare.com/ajax/libs/lodash.js/3.10.1/lodash.min.js',
  'cdnjs.cloudflare.com/ajax/libs/phaser/2.6.2/phaser.min.js',
  'cdn.jsdelivr.net/npm/phaser-ce@2.20.0/build/phaser.js',
])('%s has no copy', (address) => expect(copyFor(new URL(`https://${address}`))).toBeUndefined());

test('each copy is of the version that the report names', () => {
  const packaged = Object.values(COPIES).filter(({ name }) => /^\S+ [\d.]+$/.test(name));
  expect(packaged).toHaveLength(11);
  for (const { from, name } of packaged) {
    const facts = JSON.parse(
      readFileSync(join(ROOT, 'node_modules', from, 'package.json'), 'utf8'),
    );
    expect(name).toBe(`${facts.name} ${facts.version}`);
  }
});
