import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import { addArea, areaAt, beside, SIDES } from '@/lib/editor/grid/areas';
import { paint, sizeOf } from '@/lib/editor/grid/grid';
import { changeLevel, currentArea, levelOf, withGrid, withLevels } from '@/lib/editor/grid/pack';
import { readCourse } from '@/lib/engine/course';
import { readLink, writeLink } from '@/lib/files/share-link';
import { shippedLevels } from '@/tests/support/shipped';
import { GRID_GAMES, saveAndDrop } from './grids';

/** What to scatter over each game's starter. No mix of these is an error. The default is its own tiles. */
const SYMBOLS = {
  pizza: ' #MBR^wo|G!vcfjL=~$+C*%iuhgK1234NP',
  invaders: ' 123ADP',
  runner: ' #=H-*%pwh+lt$e',
  giselda: ' w~=.tsoQeJVUABkKhHg$bLSGP_iudlr1',
};

const words = fc
  .string({ unit: fc.constantFrom(...'aZ9 :#<>"(_)é語😀/'), maxLength: 12 })
  .map((text) => text.trim());
const edits = (symbols) =>
  fc.array(
    fc.record({
      name: words,
      about: words,
      sides: fc.array(fc.constantFrom(...SIDES), { maxLength: 2 }),
      cells: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.constantFrom(...symbols)), {
        maxLength: 40,
      }),
    }),
    { minLength: 1, maxLength: 3 },
  );

describe.each(GRID_GAMES)('$id in the grid editor', ({ id, game, grid, adapter }) => {
  const symbols = SYMBOLS[id] ?? new Set(grid.starter.areas[0].grid.join(''));
  const reopen = (files) => adapter.open(readCourse(game, files), 0).doc;

  function build(levels) {
    let work = { doc: adapter.starter, selection: adapter.noSelection };
    levels.forEach(({ name, about, sides, cells }, place) => {
      work = changeLevel(
        place > 0 ? withLevels(work, [...work.doc.levels, grid.starter], place) : work,
        { name, about },
      );
      for (const side of grid.areas ? sides : []) {
        const next = beside(currentArea(work).place, side);
        if (areaAt(levelOf(work).areas, next) < 0) work = addArea(work, grid.areas!, next);
      }
      for (const [x, y, symbol] of cells) {
        const { width, height } = sizeOf(currentArea(work).grid);
        work = withGrid(
          work,
          paint(currentArea(work).grid, [{ x: x % width, y: y % height }], symbol),
        );
      }
    });
    return work.doc;
  }

  it('starts with a level that has no problems, and survives as a draft', () => {
    expect(adapter.inspect(adapter.starter)).toEqual([]);
    expect(v.parse(adapter.draftSchema, JSON.parse(JSON.stringify(adapter.starter)))).toEqual(
      adapter.starter,
    );
  });

  it('reads back whatever is drawn, from its file and from its link', async () => {
    const property = fc.asyncProperty(edits(symbols), async (levels) => {
      const doc = build(levels);
      fc.pre(adapter.inspect(doc).every(({ severity }) => severity !== 'error'));
      const files = await adapter.write(doc);
      const course = readCourse(game, files);
      expect(course.levels.map(({ level }) => [level.name, level.about])).toEqual(
        levels.map(({ name, about }) => [name || 'Untitled', about]),
      );
      const drawn = ({ areas }) =>
        areas
          .flatMap((area) => area.grid)
          .join('')
          .replace(/ /g, '').length;
      expect(reopen(files).levels.map(drawn)).toEqual(doc.levels.map(drawn));
      expect(readCourse(game, await adapter.write(reopen(files))).hash).toBe(course.hash);

      const { packs } = await saveAndDrop(files);
      expect(packs.map((pack) => readCourse(pack.game, pack.files))).toEqual([course]);
      expect(await readLink(writeLink({ files }))).toEqual({ files });
    });
    await fc.assert(property, { seed: 8, numRuns: 15 });
  });

  it('opens and saves every shipped level without changing how it plays', async () => {
    for (const { id: level, course } of await shippedLevels(id)) {
      const { doc } = adapter.open(course, 0);
      const saved = readCourse(game, await adapter.write(doc));
      expect(
        saved.levels.map(({ hash }) => hash),
        level,
      ).toEqual(course.levels.map(({ hash }) => hash));
    }
  });

  it('takes its own text back, and refuses a broken one by line', async () => {
    const work = { doc: adapter.starter, selection: adapter.noSelection };
    const text = await adapter.toText(work);
    expect(await adapter.toText(adapter.fromText(work, text).levels[0]!)).toBe(text);
    const { errors } = adapter.fromText(work, text.replace(/^name:.*/m, '$&\nmedals: soon'));
    expect(errors).toEqual([
      { line: expect.any(Number), message: expect.stringContaining('medals') },
    ]);
  });
});
