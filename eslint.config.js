import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('lib/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

const ban = (regex, message) => ({ regex, message });
const upward = (...folders) =>
  ban(`^@/(${folders.join('|')})(/|$)`, 'Imports go app → components → lib → machines.');
const climbing = ban('^\\.\\./\\.\\./', 'Reach another part of the tree through "@/".');
const hosts = ban(
  '^(node:|react|next|zustand|framer-motion|@/lib/(browser|server|cli))',
  'The rules run anywhere: they know nothing of React, the DOM or Node.',
);
const onlyXState = ban('^(?!xstate$|\\./|@/machines/)', 'A chart imports only xstate.');
const gamesBut = (own) =>
  ban(
    `(games/|^\\.\\./)(${games.filter((game) => game !== own).join('|') || '$^'})(/|$)`,
    'No game imports another, and shared code reaches games through the registries.',
  );

const imports = (files, ...patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns: [climbing, ...patterns] }] },
});

/** These differ between JavaScript engines, or between runs, so a replay would too. */
const UNSTABLE_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh pow hypot cbrt exp expm1 log log2 log10 log1p';
const HOST_GLOBALS =
  'window document navigator localStorage fetch process Date performance crypto setTimeout setInterval requestAnimationFrame';

export default defineConfig(
  globalIgnores(['.next', '.scratch', 'dist', 'test-results', 'next-env.d.ts']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    files: ['**/*.js'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['{app,components,lib,machines}/**/*.{ts,tsx}'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': [
        'error',
        { allowExpressions: true, allowTypedFunctionExpressions: true },
      ],
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/no-unsafe-argument': 'error',
      '@typescript-eslint/no-unsafe-assignment': 'error',
      '@typescript-eslint/no-unsafe-member-access': 'error',
      '@typescript-eslint/no-unsafe-return': 'error',
    },
  },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    files: ['{app,components,lib/browser}/**/*.{ts,tsx}'],
    extends: [reactHooks.configs.flat.recommended, next.configs.recommended],
  },

  imports(['app/**'], gamesBut()),
  imports(['components/**'], upward('app'), gamesBut()),
  imports(['lib/**'], upward('app', 'components'), gamesBut()),
  { files: ['{lib,components}/games/index.ts'], rules: { 'no-restricted-imports': 'off' } },
  imports(['lib/engine/**'], upward('app', 'components', 'lib/games'), hosts),
  imports(['machines/**'], onlyXState),
  games.flatMap((game) => [
    imports([`components/games/${game}/**`], upward('app'), gamesBut(game)),
    imports([`lib/games/${game}/**`], upward('app', 'components'), hosts, gamesBut(game)),
  ]),

  {
    files: ['lib/engine/**', 'lib/games/**', 'machines/games/**'],
    rules: {
      'no-restricted-globals': ['error', ...HOST_GLOBALS.split(' ')],
      'no-restricted-properties': [
        'error',
        ...UNSTABLE_MATH.split(' ').map((property) => ({ object: 'Math', property })),
      ],
      'no-restricted-syntax': [
        'error',
        { selector: '[operator=/^\\*\\*/]', message: '** differs between JavaScript engines.' },
        {
          selector: 'Program > VariableDeclaration[kind="let"]',
          message: 'No module-level state: a server runs many worlds at once.',
        },
      ],
    },
  },
);
