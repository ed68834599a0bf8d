import { describe, expect, it } from 'vitest';
import { EditorDocument } from '@/lib/editor/document';
import { addArea, link, removeArea } from '@/lib/editor/grid/areas';
import { GridController } from '@/lib/editor/grid/controller';
import { paint, resize } from '@/lib/editor/grid/grid';
import {
  currentArea,
  changeLevel,
  withLevels,
  ORIGIN,
  packOf,
  withGrid,
} from '@/lib/editor/grid/pack';
import { GRID_GAMES } from './grids';

/** An area drawn as words, with `.` for blank. A cell is one unit of the surface. */
function easelOn(drawing: string) {
  const grid = drawing.split(' ').map((row) => row.replaceAll('.', ' '));
  const doc = packOf({
    name: '',
    about: '',
    marks: null,
    areas: [{ grid, settings: {}, place: ORIGIN }],
  });
  const document = new EditorDocument('id', { doc, selection: { level: 0, area: 0 } });
  const controller = new GridController(document, { width: 1, height: 1 }, '@', '#');
  const drag = (points: string, button: 'press' | 'pressOther' = 'press') => {
    const [first, ...rest] = points.split(' ').map(([x, y]) => ({ x: +x! + 0.5, y: +y! + 0.5 }));
    controller[button](first!);
    for (const point of rest) controller.move(point);
    controller.release();
  };
  return {
    controller,
    document,
    drag,
    seen: () => controller.grid.map((row) => row.replaceAll(' ', '.')).join(' '),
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
    const { controller, document, drag, seen } = easelOn('.... .... ....');
    controller.pickTool(tool);
    drag(points);
    expect(seen()).toBe(drawn);
    document.undo();
    expect(seen()).toBe('.... .... ....');
  });

  it('keep a fill inside a diagonal wall', () => {
    const { controller, drag, seen } = easelOn('..x .x. x..');
    controller.pickTool('fill');
    drag('00');
    expect(seen()).toBe('##x #x. x..');
  });

  it('erase with the right button, in the shape of the tool', () => {
    const { controller, drag, seen } = easelOn('### ### ###');
    controller.pickTool('rectangle');
    drag('00 11', 'pressOther');
    expect(seen()).toBe('..# ..# ###');
  });

  it('pick up a tile, and go back to the brush', () => {
    const { controller, drag, seen } = easelOn('x..');
    controller.pickTool('picker');
    drag('00');
    drag('20');
    expect(seen()).toBe('x.x');
  });

  it('move a tile that a level has only one of', () => {
    const { controller, drag, seen } = easelOn('@xx.');
    controller.pickTile('@');
    drag('10 20 30');
    expect(seen()).toBe('.xx@');
  });

  it('leave no step for a stroke that changes nothing, or that a second finger ends', () => {
    const { controller, document, drag, seen } = easelOn('#.');
    drag('00');
    controller.press({ x: 1.5, y: 0.5 });
    controller.pinch();
    controller.release();
    expect(seen()).toBe('#.');
    expect(document.store.temporal.getState().pastStates).toEqual([]);
  });

  it('work from the keyboard', () => {
    const { controller, seen } = easelOn('... ... ...');
    controller.toolState.setState({ cursor: ORIGIN });
    controller.step({ x: 1, y: 0 }, true);
    controller.releaseKeys();
    controller.step({ x: 0, y: 9 }, false);
    controller.click();
    expect(seen()).toBe('##. ... .#.');
  });
});

describe('a selection', () => {
  it('moves on, even off the edge and back, and harms nothing that it passed over', () => {
    const { controller, drag, seen } = easelOn('ab.x.');
    controller.pickTool('select');
    drag('00 10');
    drag('00 20');
    expect(seen()).toBe('..ab.');
    drag('20 40');
    drag('40 10');
    expect(seen()).toBe('.abx.');
  });

  it('is pasted at the cursor, without a second player', () => {
    const { controller, seen } = easelOn('@a...');
    controller.move({ x: 3.5, y: 0.5 });
    controller.paste(['@a']);
    expect(seen()).toBe('@a..a');
    controller.erase();
    expect(seen()).toBe('@a...');
  });
});

it('keeps the ground at the bottom of a grid that grows up', () => {
  expect(resize(['a ', '##'], { width: 3, height: 3 }, 'up')).toEqual(['   ', 'a  ', '## ']);
});

const editorOf = (game: string) => GRID_GAMES.find(({ id }) => id === game)!;

it('writes a pack in the order that its levels are put in', async () => {
  const { adapter, grid } = editorOf('invaders');
  const first = changeLevel(
    { doc: adapter.starter, selection: adapter.noSelection },
    { name: 'One' },
  );
  const files = await adapter.write(
    withLevels(first, [{ ...grid.starter, name: 'Two' }, ...first.doc.levels], 0).doc,
  );
  expect(files['campaign.txt']).toMatch(/play: +01-two.txt\nplay: +02-one.txt/);
});

it('points at the cell that a problem is in', () => {
  const { adapter } = editorOf('pizza');
  const work = { doc: adapter.starter, selection: adapter.noSelection };
  const { doc } = withGrid(work, paint(currentArea(work).grid, [{ x: 8, y: 17 }], 'K'));
  expect(adapter.inspect(doc)).toMatchObject([
    { severity: 'warning', where: { region: { x: 8, y: 17 } } },
  ]);
});

it('joins a new area by a door, which can be walled up', () => {
  const { adapter, grid } = editorOf('giselda');
  const two = addArea({ doc: adapter.starter, selection: adapter.noSelection }, grid.map!, {
    x: 1,
    y: 0,
  });
  expect(adapter.inspect(two.doc)).toEqual([]);
  expect(adapter.inspect(link(two, grid.map!, 'west', false).doc)).toMatchObject([
    { message: 'No exit leads to this area from the start', where: { area: 1 } },
  ]);
  expect(removeArea(two, grid.map!).doc).toEqual(adapter.starter);
});
