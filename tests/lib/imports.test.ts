/** The linter orders the large folders. These hold for every folder and file inside them. */

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { posix as path } from 'node:path';
import { graphlib } from '@dagrejs/dagre';
import { expect, test } from 'vitest';

const sources = ['app', 'components', 'lib', 'machines'].flatMap((top) =>
  readdirSync(top, { recursive: true })
    .map((name) => `${top}/${name.replaceAll('\\', '/')}`)
    .filter((file) => /\.tsx?$/.test(file)),
);

/** Each import of ours that a pattern finds, as an arrow from one file to another. */
const importsLike = (pattern) =>
  sources.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(pattern)].flatMap(([, name]) => {
      const stem = name.startsWith('@/') ? name.slice(2) : path.join(file, '..', name);
      const endings = ['.ts', '.tsx', '/index.ts', '/index.tsx'];
      const target = endings.map((ending) => stem + ending).find(existsSync);
      return target ? [[file, target]] : [];
    }),
  );

function cyclesIn(arrows) {
  const graph = new graphlib.Graph();
  for (const [from, to] of arrows) graph.setEdge(from, to);
  return graphlib.alg.findCycles(graph).map((members) => members.sort());
}

/** An import as an arrow between the two neighbouring folders that it crosses, if it crosses any. */
function betweenFolders(files) {
  const [from, to] = files.map((file) => path.dirname(file).split('/'));
  const fork = from.findIndex((name, depth) => name !== to[depth]);
  if (fork < 0 || fork >= to.length) return [];
  return [[from, to].map((folder) => folder.slice(0, fork + 1).join('/'))];
}

test('a cycle of three folders would be found', () => {
  const files = [
    ['x/a/1.ts', 'x/b/deep/1.ts'],
    ['x/b/2.ts', 'x/c/1.ts'],
    ['x/c/2.ts', 'x/a/2.ts'],
    ['x/c/2.ts', 'x/d/1.ts'],
  ];
  expect(cyclesIn(files.flatMap(betweenFolders))).toEqual([['x/a', 'x/b', 'x/c']]);
});

test('neighbouring folders import one way', () => {
  const imports = importsLike(/(?:from |import\()'((?:@\/|\.)[^']*)'/g);
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(cyclesIn(imports.flatMap(betweenFolders))).toEqual([]);
});

// Types may refer to each other, as a game and its course do.
test('no file needs itself in order to load', () => {
  const imports = importsLike(/^(?:import|export) (?!type )[^;]*? from '((?:@\/|\.)[^']*)'/gm);
  expect(imports.length).toBeGreaterThan(sources.length);
  expect(cyclesIn(imports)).toEqual([]);
});
