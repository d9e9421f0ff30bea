import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import tseslint from 'typescript-eslint';

const PARTS = ['rules', 'formats', 'online', 'platform', 'view', 'scenes'];

/** Lets `files` import, of the parts of sketch/, only those in `allowed`. */
function layer(files, allowed, morePatterns = []) {
  const forbidden = PARTS.filter((part) => !allowed.includes(part));
  const patterns = [
    ...forbidden.map((part) => ({
      regex: `^(\\.\\./|\\./)+(sketch/)?${part}/`,
      message: `This part may import only ${allowed.join(', ')}: see docs/architecture.md.`,
    })),
    { regex: '^(\\.\\./)+(sketch/)?(main|library)$', message: 'Nothing imports an entry point.' },
    ...morePatterns,
  ];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const noNode = { regex: '^node:|/cli/', message: 'sketch/ runs in the page.' };
const noP5 = { regex: '^p5$', message: 'Only views, scenes and main.ts know p5.' };
const noPackages = { regex: '^[^.]', message: 'Rules import nothing but other rules.' };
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
  { rules: { eqeqeq: 'error' } },
  { files: ['jest.config.js'], languageOptions: { sourceType: 'commonjs' } },
  {
    files: ['sketch/**/*.ts', 'cli/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },

  layer(['sketch/rules/**'], ['rules'], [noNode, noPackages]),
  layer(['sketch/formats/**', 'sketch/library.ts'], ['formats', 'rules'], [noNode, noP5]),
  layer(['sketch/online/**'], ['online', 'formats', 'rules'], [noNode, noP5]),
  layer(['sketch/platform/**'], ['platform', 'formats', 'rules'], [noNode, noP5]),
  layer(['sketch/view/**'], ['view', 'formats', 'rules'], [noNode]),
  layer(['sketch/scenes/**', 'sketch/main.ts'], PARTS, [noNode]),
  layer(['cli/**'], ['online', 'formats', 'rules']),

  {
    files: ['sketch/rules/**', 'sketch/formats/**', 'sketch/online/**'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...['window', 'document', 'localStorage', 'navigator', 'process', 'Buffer'],
        ...['Date', 'performance', 'setTimeout', 'setInterval'],
      ],
      'no-restricted-properties': ['error', noRandom],
    },
  },
  {
    files: ['sketch/rules/breaker/**'],
    rules: { 'no-restricted-properties': ['error', noRandom, ...inexactMaths] },
  },
);
