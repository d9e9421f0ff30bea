import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';
import imports from './tools/build/eslint-imports.mjs';

const ASSIGNMENT_CLASSES = 'sketch/(?!main)\\w+\\.ts';
const arcade = (...parts) => `sketch/arcade/(${parts.join('|')})/`;
const tools = (...parts) => `tools/(${['common', ...parts].join('|')})/`;
const OTHER_ANSWERS = ['sketch/three-turns', 'sketch/space-wars'];
const classesIn = (folder) => `${folder}/(?!main)\\w+\\.ts`;
const RULES = [ASSIGNMENT_CLASSES, ...OTHER_ANSWERS.map(classesIn), arcade('rules')];
const FORMATS = [...RULES, arcade('formats')];
const TOOLS = [...FORMATS, arcade('online'), 'package.json'];

/** Lets `files` import only the project's files in `allowed`, and no package in `forbidden`. */
function layer(files, allowed, forbidden = []) {
  const packages = ['error', { patterns: forbidden }];
  return {
    files,
    rules: { 'imports/layers': ['error', ...allowed], 'no-restricted-imports': packages },
  };
}

const noNode = { regex: '^node:', message: 'sketch/ runs in the page.' };
const noP5 = { regex: '^p5$', message: 'Only views, scenes and main.ts know p5.' };
const noPackages = { regex: '^[^.]', message: 'Rules are plain classes, and use no package.' };
const noRandom = { object: 'Math', property: 'random', message: 'Hand in a seed.' };
const inexactMaths = ['sin', 'cos', 'tan', 'atan2', 'pow', 'exp', 'hypot'].map((property) => ({
  object: 'Math',
  property,
  message: 'Its last digit may differ between browsers, which would break replays.',
}));

export default defineConfig(
  { ignores: ['dist', 'coverage'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  { plugins: { imports }, rules: { eqeqeq: 'error', 'imports/no-circles': 'error' } },
  { files: ['{sketch,tools}/**/*.{ts,tsx}'], rules: { 'imports/no-folder-circles': 'error' } },
  {
    files: ['jest.config.js', 'test/*.js'],
    languageOptions: { sourceType: 'commonjs' },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
  {
    files: ['sketch/**/*.ts', 'tools/**/*.{ts,tsx}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },

  layer(['sketch/*.ts'], [ASSIGNMENT_CLASSES], [noPackages]),
  layer(['sketch/main.ts'], [ASSIGNMENT_CLASSES, 'assets/', 'levels/'], [noNode]),
  ...OTHER_ANSWERS.flatMap((folder) => [
    layer([`${folder}/*.ts`], [ASSIGNMENT_CLASSES, classesIn(folder)], [noPackages]),
    layer([`${folder}/main.ts`], [ASSIGNMENT_CLASSES, classesIn(folder), 'assets/'], [noNode]),
  ]),
  layer(['sketch/arcade/rules/**'], RULES, [noPackages]),
  layer(['sketch/arcade/formats/**', 'sketch/arcade/library.ts'], FORMATS, [noNode, noP5]),
  layer(['sketch/arcade/online/**'], [...FORMATS, arcade('online')], [noNode, noP5]),
  layer(['sketch/arcade/platform/**'], [...FORMATS, arcade('platform')], [noNode, noP5]),
  layer(['sketch/arcade/view/**'], [...FORMATS, arcade('view')], [noNode]),
  layer(
    ['sketch/arcade/scenes/**', 'sketch/arcade/main.ts'],
    [...FORMATS, arcade('online', 'platform', 'view', 'scenes')],
    [noNode],
  ),
  layer(['tools/**'], [...TOOLS, 'tools/']),
  layer(['tools/common/**'], [tools()]),
  layer(['tools/submission/**'], [tools('submission')]),
  layer(['tools/marker/**'], [tools('submission', 'marker')]),
  layer(
    ['tools/assignments/**'],
    [tools('submission', 'marker', 'assignments'), arcade('formats')],
  ),
  layer(['tools/course/**'], [tools('submission', 'marker', 'course'), 'package.json']),
  layer(
    ['tools/course/store/**'],
    [
      tools('submission', 'marker', 'course/(store|rubric)'),
      'tools/course/\\w+\\.ts',
      'package.json',
    ],
  ),
  layer(['tools/starter/**'], [tools('submission', 'marker', 'starter'), 'package.json']),

  {
    files: [
      'sketch/*.ts',
      'sketch/{three-turns,space-wars}/*.ts',
      'sketch/arcade/{rules,formats,online}/**',
    ],
    ignores: ['sketch/**/main.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'localStorage', 'navigator', 'process', 'Buffer'],
        ...['Date', 'performance', 'setTimeout', 'setInterval'],
      ],
      'no-restricted-properties': ['error', noRandom],
    },
  },
  // The marker's reasoning knows a game only as frames, so that it can be tested with no browser.
  layer(
    ['tools/marker/{driver,judge}/**'],
    ['tools/(common/|marker/(driver/|judge/|\\w+\\.ts))'],
    [noNode],
  ),
  {
    files: ['tools/marker/{driver,judge}/**'],
    rules: { 'no-restricted-globals': ['error', 'window', 'document'] },
  },
  {
    files: ['sketch/*.ts', 'sketch/arcade/rules/{breaker,endless,game}/**'],
    rules: { 'no-restricted-properties': ['error', noRandom, ...inexactMaths] },
  },
);
