import { describe, expect, test } from 'vitest';
import { decodeText } from '@/lib/files/decode';
import { pizza } from '@/lib/games/pizza';
import { Ground, Terrain } from '@/lib/games/pizza/world/terrain';
import { RESAVES } from '@/tests/support/resave';
import { courseOf, edit, mapOf, read, SAMPLE, withGrid } from './sample';

describe('the header', () => {
  test('gives links with their arrivals, assets by their last part, and the tile size', () => {
    expect(read(SAMPLE)).toMatchObject({ errors: [], warnings: [] });
    expect(mapOf(SAMPLE)).toMatchObject({
      prev: { path: './maps/street', arrival: { column: 7, row: 1 } },
      next: { path: './maps/cellar', arrival: { column: 2, row: 3 } },
      music: 'caves',
      background: 'castle',
      tileset: 'town',
      tilesize: [16, 16],
    });
  });

  test.each(['prev: none', 'prev: NONE', 'prev: none (0, 0)', ''])(
    'has no link for "%s"',
    (line) => {
      expect(mapOf(edit(/prev.*/, line)).prev).toBeNull();
    },
  );

  test('finds an asset through a Windows path, in any case and with an extension', () => {
    expect(mapOf(edit('./sound/caves', 'C:\\My Games\\King.ogg')).music).toBe('king');
  });

  test('may give a name, a line about the map, medals and a spawn', () => {
    const map = mapOf(`name: Back Yard\nabout: Hop.\nmedals: 1.5 2 3\nspawn: (1, 2)\n${SAMPLE}`);
    const spawn = { column: 1, row: 2 };
    expect(map).toMatchObject({ name: 'Back Yard', about: 'Hop.', marks: [1.5, 2, 3], spawn });
  });

  test('may be left out, and the map then takes the name of its file', () => {
    expect(mapOf('1\nB: S(0,0)\n_\nPN\nBB')).toMatchObject({ name: 'yard', tileset: 'town' });
  });
});

describe('the grid', () => {
  test('has solid and harmful blocks and exits, while empty, open and space are air', () => {
    const terrain = new Terrain(mapOf(SAMPLE));
    const { air, solid, harmful, exitBack, exitOn } = Ground;
    expect([1, 2, 3].map((column) => terrain.at(column, 1))).toEqual([air, air, air]);
    expect([0, 4, 7].map((column) => terrain.at(column, 2))).toEqual([exitBack, harmful, exitOn]);
    expect(terrain.at(0, 3)).toBe(solid);
  });

  test('is drawn from the place on the sheet that the legend names', () => {
    expect(mapOf(SAMPLE).legend.get('w')).toMatchObject({ kind: 'open', look: 'window' });
  });

  test('counts an empty line above or among its rows as a row', () => {
    expect([SAMPLE, `${SAMPLE}\nB\n`].map((text) => mapOf(text).height)).toEqual([4, 6]);
  });

  test.each([
    [40, 30],
    [2, 2],
    [512, 256],
  ])('may be %i x %i', (width, height) => {
    const map = mapOf(withGrid(['PN', ...Array(height - 1).fill('B'.repeat(width))]));
    expect(pizza.format.summarise(map)).toEqual({
      width,
      height,
      timeLimit: null,
      counts: { solid: width * (height - 1), harmful: 0, enemies: 0, tips: 0, checkpoints: 0 },
    });
  });

  test('keeps the empty last rows of a standard map, or as many as its height says', () => {
    const heightOf = (text) => mapOf(text).height;
    const endingIn = (blanks) => withGrid(['PN', 'BB', ...Array(blanks).fill('')]);
    expect([3, 28, 31].map(endingIn).map(heightOf)).toEqual([2, 30, 30]);
    const tall = mapOf(`height: 9\n${endingIn(0)}`);
    expect([tall.height, heightOf(pizza.format.write(tall))]).toEqual([9, 9]);
  });

  test.each([...'#:_7eé█🍕'])('may name a tile %s', (symbol) => {
    const map = mapOf(SAMPLE.replaceAll('B', symbol));
    expect(pizza.format.summarise(map)).toMatchObject({ width: 8, counts: { solid: 8 } });
    expect(mapOf(pizza.format.write(map))).toEqual(map);
  });

  test('may place entities that the legend names', () => {
    const { spots } = new Terrain(mapOf(edit('w: O(1,2)', 'w: Bat (3, -2)')));
    expect(spots).toEqual([{ kind: 'bat', column: 2, row: 1, numbers: [3, -2] }]);
  });
});

describe('the map is the same with', () => {
  test.each(RESAVES)('%s', (_, save) => {
    expect(read(decodeText(save(SAMPLE)))).toEqual(read(SAMPLE));
  });

  test.each([
    ['blank lines round the header', `\n \n${edit(/^(music|5|B:|_)/gm, '\n\n$1')}`],
    ['blank lines after the grid', `${SAMPLE}\n  \n\n`],
    ['no spacing', edit(/([:,]) /g, '$1')],
    ['wide spacing', edit(/[:,()]/g, ' \t$& ')],
    ['another key order', edit(/^(prev.*\n)([^]*?\n)\n/, '$2$1\n')],
    ['keys in capitals', edit(/^\w\w+:/gm, (key) => key.toUpperCase())],
    ['comments', `# By Ana\n// Second draft\n${SAMPLE}`],
  ])('%s', (_, text) => {
    expect(read(text)).toEqual(read(SAMPLE));
  });
});

describe('the hash', () => {
  const { hash } = courseOf(SAMPLE);

  test.each([
    ['a name, a description or medals', `name: A\nabout: B\nmedals: 1 2 3\n${SAMPLE}`],
    ['assets', edit(/caves|castle/g, 'town')],
    ['the tile size', edit('(16, 16)', '(8, 8)')],
    ['the path of a link', edit('cellar', 'attic')],
    ['places on the sheet', edit('S(2,0)', 'S(0,0)')],
    ['the letters that name tiles', edit(/B/g, 'Q')],
    ['scenery and signs', edit('w: O(1,2)', 'w: sign "Hello"')],
    ['a spawn where the rider starts anyway', `spawn: (0, 2)\n${SAMPLE}`],
  ])('does not cover %s', (_, text) => {
    expect(courseOf(text).hash).toBe(hash);
  });

  test('covers blocks, exits, size, the start, arrivals, entities and their numbers', () => {
    const texts = [
      SAMPLE,
      edit('x: H', 'x: S'),
      edit('x: H(0,1)', 'x: lava'),
      edit('x: H(0,1)', 'x: ledge'),
      edit('x  N', 'x N'),
      edit('  w-', '  w------'),
      `height: 5\n${SAMPLE}`,
      `spawn: (1, 2)\n${SAMPLE}`,
      edit('(7, 1)', '(6, 1)'),
      edit('(2, 3)', '(2, 2)'),
      ...['imp', 'tip', 'bat(1,0)', 'bat(2,0)'].map((entity) => edit('O(1,2)', entity)),
    ];
    expect(new Set(texts.map((text) => courseOf(text).hash)).size).toBe(texts.length);
  });
});

test('a map is told by its content, even with a mistake in it', () => {
  const { resemblance } = pizza.format;
  expect([SAMPLE, 'Dear diary'].map(resemblance)).toEqual([1, 0]);
  expect(resemblance(edit('_\n', ''))).toBeGreaterThan(0.5);
});
