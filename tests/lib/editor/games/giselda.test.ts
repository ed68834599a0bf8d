import * as v from 'valibot';
import { expect, test } from 'vitest';
import { palette } from '@/components/editor/games/giselda/palette';
import { GRID } from '@/lib/editor/games/giselda/grid';
import { changeKit } from '@/lib/editor/games/giselda/settings';
import { gridAdapter } from '@/lib/editor/grid/adapter';
import { addArea } from '@/lib/editor/grid/areas';
import { readCourse } from '@/lib/engine/course';
import { giselda } from '@/lib/games/giselda';
import { isKnown } from '@/lib/games/giselda/level/legend';
import { NO_NOTES } from '@/lib/games/giselda/format/notes';
import { area } from '@/tests/lib/games/giselda/tiny';

const adapter = gridAdapter('giselda', GRID);
const dungeonIn = (files) => readCourse(giselda, files).levels[0].level;
const stored = (doc) => v.parse(adapter.draftSchema, JSON.parse(JSON.stringify(doc)));

test('the palette has one tile for each symbol', () => {
  const printable = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
  const symbols = palette(NO_NOTES).map(({ symbol }) => symbol);
  expect(symbols.sort()).toEqual(printable.filter(isKnown));
});

test('a dungeon keeps every key through opening, a stored draft and saving', async () => {
  const files = {
    '0-0.txt': area('wwwwww w>?HGw w.c.Jw wwwwww'),
    '2-0.txt': area('wwww w>iw w..w wwww'),
    'dungeon.txt': [
      'name: Shop\nkit: bombs bow\nhearts: 5',
      'area: 0-0\nstairs: 2-0\nswitches: 2-0\ndark: yes\nprices: container 40\nmerchant: Buy.',
      'area: 2-0\nstairs: 0-0\nlook: hollow',
    ].join('\n'),
  };
  const { doc } = adapter.open(readCourse(giselda, files), 0);
  expect(dungeonIn(await adapter.write(stored(doc)))).toEqual(dungeonIn(files));
});

test('a draft from before there were quests still opens', () => {
  const [level] = adapter.starter.levels;
  const areas = [{ ...level.areas[0], settings: { title: '', look: null, signs: {} } }];
  expect(stored({ ...adapter.starter, levels: [{ ...level, areas }] })).toEqual(adapter.starter);
});

test('the kit is kept when an area is added', async () => {
  const kit = { items: ['lantern'], hearts: 6 };
  const work = changeKit({ doc: adapter.starter, selection: adapter.noSelection }, kit);
  const { doc } = addArea(work, GRID.map, { x: -1, y: 0 });
  expect(dungeonIn(await adapter.write(doc)).kit).toEqual(kit);
});
