import { describe, expect, it } from 'vitest';
import { EditorDocument } from '@/lib/editor/document';
import { addArea, link, removeArea } from '@/lib/editor/grid/areas';
import { Easel } from '@/lib/editor/grid/easel';
import { paint, resize } from '@/lib/editor/grid/grid';
import {
  addLevel,
  boardOf,
  changeLevel,
  moveLevel,
  ORIGIN,
  packOf,
  withGrid,
} from '@/lib/editor/grid/pack';
import { GRID_GAMES } from './grids';

/** A board drawn as words, with `.` for blank. A cell is one unit of the surface. */
function easelOn(drawing: string) {
  const grid = drawing.split(' ').map((row) => row.replaceAll('.', ' '));
  const doc = packOf({
    name: '',
    about: '',
    marks: null,
    boards: [{ grid, settings: {}, place: ORIGIN }],
  });
  const document = new EditorDocument('id', { doc, selection: { level: 0, board: 0 } });
  const easel = new Easel(document, { width: 1, height: 1 }, '@', '#');
  const drag = (points: string, button: 'press' | 'pressOther' = 'press') => {
    const [first, ...rest] = points.split(' ').map(([x, y]) => ({ x: +x! + 0.5, y: +y! + 0.5 }));
    easel[button](first!);
    for (const point of rest) easel.move(point);
    easel.release();
  };
  return {
    easel,
    document,
    drag,
    seen: () => easel.grid.map((row) => row.replaceAll(' ', '.')).join(' '),
  };
}

describe('the tools', () => {
  it.each([
    ['brush', '00 30 32', '#### ...# ...#'],
    ['line', '00 30 22', '#... .#.. ..#.'],
    ['rectangle', '10 32 21', '.##. .##. ....'],
    ['outline', '00 32', '#### #..# ####'],
    ['fill', '11', '#### #### ####'],
  ] as const)('draw with the %s, as one step to undo', (tool, points, drawn) => {
    const { easel, document, drag, seen } = easelOn('.... .... ....');
    easel.pickTool(tool);
    drag(points);
    expect(seen()).toBe(drawn);
    document.undo();
    expect(seen()).toBe('.... .... ....');
  });

  it('keep a fill inside a diagonal wall', () => {
    const { easel, drag, seen } = easelOn('..x .x. x..');
    easel.pickTool('fill');
    drag('00');
    expect(seen()).toBe('##x #x. x..');
  });

  it('erase with the right button, in the shape of the tool', () => {
    const { easel, drag, seen } = easelOn('### ### ###');
    easel.pickTool('rectangle');
    drag('00 11', 'pressOther');
    expect(seen()).toBe('..# ..# ###');
  });

  it('pick up a tile, and go back to the brush', () => {
    const { easel, drag, seen } = easelOn('x..');
    easel.pickTool('picker');
    drag('00');
    drag('20');
    expect(seen()).toBe('x.x');
  });

  it('move a tile that a level has only one of', () => {
    const { easel, drag, seen } = easelOn('@xx.');
    easel.pickTile('@');
    drag('10 20 30');
    expect(seen()).toBe('.xx@');
  });

  it('leave no step for a stroke that changes nothing, or that a second finger ends', () => {
    const { easel, document, drag, seen } = easelOn('#.');
    drag('00');
    easel.press({ x: 1.5, y: 0.5 });
    easel.pinch();
    easel.release();
    expect(seen()).toBe('#.');
    expect(document.store.temporal.getState().pastStates).toEqual([]);
  });

  it('work from the keyboard', () => {
    const { easel, seen } = easelOn('... ... ...');
    easel.scratch.setState({ cursor: ORIGIN });
    easel.step({ x: 1, y: 0 }, true);
    easel.releaseKeys();
    easel.step({ x: 0, y: 9 }, false);
    easel.click();
    expect(seen()).toBe('##. ... .#.');
  });
});

describe('a selection', () => {
  it('moves on, even off the edge and back, and harms nothing that it passed over', () => {
    const { easel, drag, seen } = easelOn('ab.x.');
    easel.pickTool('select');
    drag('00 10');
    drag('00 20');
    expect(seen()).toBe('..ab.');
    drag('20 40');
    drag('40 10');
    expect(seen()).toBe('.abx.');
  });

  it('is pasted at the cursor, without a second player', () => {
    const { easel, seen } = easelOn('@a...');
    easel.move({ x: 3.5, y: 0.5 });
    easel.paste(['@a']);
    expect(seen()).toBe('@a..a');
    easel.erase();
    expect(seen()).toBe('@a...');
  });
});

it('keeps the ground at the bottom of a grid that grows up', () => {
  expect(resize(['a ', '##'], { width: 3, height: 3 }, 'up')).toEqual(['   ', 'a  ', '## ']);
});

const kitOf = (game: string) => GRID_GAMES.find(({ id }) => id === game)!;

it('writes a pack in the order that its levels are put in', async () => {
  const { kit, grid } = kitOf('invaders');
  const first = changeLevel({ doc: kit.starter, selection: kit.noSelection }, { name: 'One' });
  const files = await kit.write(
    moveLevel(addLevel(first, { ...grid.starter, name: 'Two' }), -1).doc,
  );
  expect(files['campaign.txt']).toMatch(/play: +01-two.txt\nplay: +02-one.txt/);
});

it('points at the cell that a problem is in', () => {
  const { kit } = kitOf('pizza');
  const work = { doc: kit.starter, selection: kit.noSelection };
  const { doc } = withGrid(work, paint(boardOf(work).grid, [{ x: 8, y: 17 }], 'K'));
  expect(kit.inspect(doc)).toMatchObject([
    { severity: 'warning', where: { region: { x: 8, y: 17 } } },
  ]);
});

it('joins a new area by a door, which can be walled up', () => {
  const { kit, grid } = kitOf('giselda');
  const two = addArea({ doc: kit.starter, selection: kit.noSelection }, grid.areas!, {
    x: 1,
    y: 0,
  });
  expect(kit.inspect(two.doc)).toEqual([]);
  expect(kit.inspect(link(two, grid.areas!, 'west', false).doc)).toMatchObject([
    { message: 'No exit leads to this area from the start', where: { board: 1 } },
  ]);
  expect(removeArea(two, grid.areas!).doc).toEqual(kit.starter);
});
