import js from '@eslint/js';
import next from '@next/eslint-plugin-next';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import { readdirSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import typescript from 'typescript-eslint';

const foldersIn = (parent) =>
  readdirSync(new URL(parent, import.meta.url), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map((entry) => entry.name);

const games = foldersIn('lib/games');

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
  'lib/browser/network',
  'lib/browser/saves',
  'lib/browser/account',
  'lib/browser/audio',
  'lib/browser/input',
  'lib/browser/levels',
  'lib/browser/session',
  'lib/browser/race',
  'lib/editor',
  'lib/server',
  'lib/cli',
  'components/stage',
  'components/ui',
  'components/games',
  'components/charts',
  'components/xray',
  'components/boards',
  'components/forms',
  'components/account',
  'components/share',
  'components/moderation',
  'components/players',
  'components/cabinet',
  'components/replay',
  'components/play',
  'components/editor/shell',
  'components/editor/grid',
  'components/editor/games',
  'components/editor/page',
  'components/levels',
  'components/community',
  'components/cups',
  'components/race',
  'components/previews',
  'components/hall',
  'components/settings',
  'components/site',
  'app',
];

for (const parent of ['lib', 'lib/browser', 'components', 'components/editor']) {
  for (const folder of foldersIn(parent).map((name) => `${parent}/${name}`)) {
    const isListed = LAYERS.some((layer) => `${layer}/`.startsWith(`${folder}/`));
    if (!isListed) throw new Error(`Give ${folder} its place among the LAYERS`);
  }
}

const ban = (regex, message) => ({ regex, message });
const climbing = ban('^\\.\\./\\.\\./', 'Reach another part of the tree through "@/".');

function above(layer) {
  const later = LAYERS.slice(LAYERS.indexOf(layer) + 1);
  const siblings = later.filter((other) => dirname(other) === dirname(layer));
  const paths = [
    ...later.map((other) => `@/${other}`),
    ...siblings.map((other) => `\\.\\./${basename(other)}`),
  ];
  return ban(
    `^(${paths.join('|') || '$^'})(/|$)`,
    `${layer} imports only from the LAYERS before it.`,
  );
}

const gamesBut = (own) =>
  ban(
    `(games/|^\\.\\./)(${games.filter((game) => game !== own).join('|')})(/|$)`,
    'No game imports another, and shared code reaches games through the registries.',
  );

const portable = ban(
  '^(node:|react|next|framer-motion)',
  'This code runs anywhere: it knows nothing of React or Node.',
);
const noStore = ban('^zustand', 'The rules hold no store.');
const onlyXState = ban('^(?!xstate$|\\./|@/machines/)', 'A chart imports only xstate.');

/** What some layers may not import, besides the layers above them. */
const ALSO_BANNED = {
  machines: [onlyXState],
  'lib/engine': [portable, noStore],
  'lib/games': [portable, noStore],
  'lib/api': [portable],
  'lib/files': [portable],
  'lib/play': [portable],
};

/** The folders that have one subfolder for each game. An `index.ts`, `generators.ts` or `meters.ts` in one is a registry. */
const BY_GAME = [
  'machines/games',
  'lib/games',
  'lib/editor/games',
  'components/games',
  'components/editor/games',
];

function importRules(layer) {
  const rule = (files, ...more) => ({
    files: [files],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [climbing, above(layer), ...(ALSO_BANNED[layer] ?? []), ...more] },
      ],
    },
  });
  const byGame = BY_GAME.filter((folder) => `${folder}/`.startsWith(`${layer}/`));
  return [
    rule(`${layer}/**`, gamesBut()),
    byGame.map((folder) => [
      rule(`${folder}/{index,generators,meters}.ts`),
      games.map((game) => rule(`${folder}/${game}/**`, gamesBut(game))),
    ]),
  ];
}

/** These differ between JavaScript engines, or between runs, so a replay would too. */
const UNSTABLE_MATH =
  'random sin cos tan asin acos atan atan2 sinh cosh tanh pow hypot cbrt exp expm1 log log2 log10 log1p';
const DEVICE_GLOBALS = 'window document navigator localStorage indexedDB fetch'.split(' ');
const HOST_GLOBALS = [
  ...DEVICE_GLOBALS,
  ...'process Date performance crypto setTimeout setInterval requestAnimationFrame'.split(' '),
];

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

  LAYERS.map(importRules),
  {
    files: ['lib/play/**'],
    rules: { 'no-restricted-globals': ['error', ...DEVICE_GLOBALS] },
  },

  {
    files: ['lib/engine/**', 'lib/games/**', 'machines/games/**'],
    rules: {
      'no-restricted-globals': ['error', ...HOST_GLOBALS],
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
