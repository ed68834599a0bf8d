import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import typescript from 'typescript-eslint';

const games = readdirSync(new URL('lib/games', import.meta.url), { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map((entry) => entry.name);

/** A folder imports only from those before it in this list, so no two can import each other. */
const LAYERS = [
  'machines',
  'lib/engine',
  'lib/games',
  'lib/api',
  'lib/files',
  'lib/charts',
  'lib/play',
  'lib/browser/hooks',
  'lib/browser/offline',
  'lib/browser/audio',
  'lib/browser/network',
  'lib/browser/saves',
  'lib/browser/input',
  'lib/browser/levels',
  'lib/browser/session',
  'lib/editor',
  'lib/server',
  'lib/cli',
  'components/stage',
  'components/ui',
  'components/games',
  'components/charts',
  'components/xray',
  'components/boards',
  'components/cabinet',
  'components/replay',
  'components/play',
  'components/editor/shell',
  'components/editor/grid',
  'components/editor/games',
  'components/levels',
  'components/community',
  'components/hall',
  'components/settings',
  'components/site',
  'app',
];

const ban = (regex, message) => ({ regex, message });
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

  {
    files: ['{app,components,lib,machines}/**/*.{ts,tsx}'],
    plugins: { boundaries },
    rules: { 'boundaries/one-way': ['error', LAYERS] },
  },
  imports(['{app,components,lib}/**'], gamesBut()),
  {
    files: ['{lib,components,components/editor}/games/index.ts'],
    rules: { 'no-restricted-imports': 'off' },
  },
  imports(['lib/{engine,api,files}/**'], hosts, gamesBut()),
  imports(['lib/play/**'], notPlay, gamesBut()),
  imports(['machines/**'], onlyXState),
  games.flatMap((game) => [
    imports([`{components,components/editor,lib/editor}/games/${game}/**`], gamesBut(game)),
    imports([`lib/games/${game}/**`], hosts, gamesBut(game)),
  ]),
  {
    files: ['lib/play/**'],
    rules: { 'no-restricted-globals': ['error', ...DEVICE_GLOBALS.split(' ')] },
  },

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
