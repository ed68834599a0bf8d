import fc from 'fast-check';
import { parse } from 'valibot';
import { describe, expect, it } from 'vitest';
import { ADAPTER } from '@/components/editor/games/windows/adapter';
import { Whiteboard } from '@/components/editor/games/windows/whiteboard';
import { toDocument } from '@/lib/editor/camera';
import { Editor } from '@/lib/editor/editor';
import { windows } from '@/lib/games/windows';
import type { Pointer } from '@/lib/editor/pointer-handler';
import { selected } from '@/lib/editor/games/windows/document';
import { readClip } from '@/lib/editor/games/windows/clipboard';
import { showing } from '@/lib/editor/games/windows/pack';
import { readCourse } from '@/lib/engine/course';
import { pieceOf, PIECES, STARTER } from '@/lib/editor/games/windows/pieces';
import { FORMAT } from '@/lib/games/windows/format';
import { boundsOf } from '@/lib/games/windows/format/level';

type At = readonly [x: number, y: number];
type Keys = Omit<Pointer, 'x' | 'y'>;

/** The starter level at its actual size, with a box drawn from (100, 200) to (200, 260). */
function open() {
  const board = new Whiteboard(new Editor(windows, ADAPTER), () => {});
  const { document, camera } = board;
  camera.store.setState({ width: 800, height: 600 });
  const hold = ([x, y]: At, to: At, keys: Keys = {}) => {
    board.press({ x, y, ...keys });
    board.move({ x: (x + to[0]) / 2, y: (y + to[1]) / 2, ...keys });
    board.move({ x: to[0], y: to[1], ...keys });
  };
  const drag = (from: At, to: At = from, keys: Keys = {}) => {
    hold(from, to, keys);
    board.release();
  };
  board.pickPiece('box');
  drag([102, 198], [199, 263]);
  board.pickTool('edit');
  const edges = () => Object.values(boundsOf(selected(document.shown)));
  const steps = () => document.store.temporal.getState().pastStates.length;
  return { board, document, camera, hold, drag, edges, steps };
}

describe('the spawn tool', () => {
  it('draws a box on the grid, as one step', () => {
    const { edges, document } = open();
    expect(edges()).toEqual([100, 200, 200, 260]);
    document.undo();
    expect(document.shown.doc).toBe(STARTER);
    document.redo();
    expect(edges()).toEqual([100, 200, 200, 260]);
  });

  it('moves the one spawn, stands it on a near box, and hands over to the edit tool', () => {
    const { board, document, drag } = open();
    board.pickPiece('spawn');
    drag([148, 184]);
    const spawns = document.shown.doc.elements.filter(({ kind }) => kind === 'spawn');
    expect(spawns).toEqual([{ kind: 'spawn', x: 148, y: 188 }]);
    expect(board.toolState.getState().tool).toBe('edit');
  });

  it('names the limit when the level is full', async () => {
    const { board, document, drag } = open();
    const elements = Array.from({ length: 10_000 }, () => PIECES.box);
    document.replace('full', { doc: { ...STARTER, elements }, selection: [] });
    board.pickPiece('box');
    drag([300, 300]);
    expect(document.shown.doc.elements).toBe(elements);
    await expect.poll(() => board.editor.message.getState()?.details?.[0]).toContain('10,000');
  });
});

describe('the edit tool', () => {
  it.each<[string, At, At, Keys, number[]]>([
    ['moves on the grid', [150, 230], [183, 252], {}, [130, 220, 230, 280]],
    ['moves freely with Ctrl', [150, 230], [183, 252], { mod: true }, [133, 222, 233, 282]],
    ['moves straight with Shift', [150, 230], [183, 252], { shift: true }, [130, 200, 230, 260]],
    ['lands on a neighbour', [150, 230], [150, 334], {}, [100, 310, 200, 370]],
    ['pulls a corner', [200, 260], [250, 300], {}, [100, 200, 250, 300]],
    ['pulls an edge anywhere along it', [120, 200], [300, 150], {}, [100, 150, 200, 260]],
    ['keeps the shape with Shift', [200, 260], [300, 270], { shift: true }, [100, 200, 300, 320]],
    ['keeps the centre with Alt', [200, 230], [220, 230], { alt: true }, [80, 200, 220, 260]],
    ['never turns a box inside out', [200, 230], [10, 230], {}, [100, 200, 101, 260]],
  ])('%s', (_, from, to, keys, expected) => {
    const { drag, edges, steps } = open();
    drag(from, to, keys);
    expect(edges()).toEqual(expected);
    expect(steps()).toBe(2);
  });

  it('selects by click, Shift and brush, none of which is a step', () => {
    const { document, drag, steps } = open();
    const kinds = () => selected(document.shown).map(({ kind }) => kind);
    drag([108, 358]);
    drag([684, 350], [684, 350], { shift: true });
    expect(kinds()).toEqual(['spawn', 'exit']);
    drag([108, 358], [108, 358], { shift: true });
    expect(kinds()).toEqual(['exit']);
    drag([20, 180], [150, 360]);
    expect(kinds()).toEqual(['spawn', 'box']);
    drag([20, 20]);
    expect(kinds()).toEqual([]);
    expect(steps()).toBe(1);
  });

  it('makes one step of a held arrow key', () => {
    const { board, edges, steps } = open();
    for (let repeat = 0; repeat < 5; repeat++) board.nudge({ x: 1, y: 0 });
    board.tools.send({ type: 'keyLifted' });
    expect(edges()).toEqual([105, 200, 205, 260]);
    expect(steps()).toBe(2);
  });
});

describe('any gesture', () => {
  it.each<[string, 'edit' | 'spawn', At]>([
    ['moving', 'edit', [150, 230]],
    ['resizing', 'edit', [200, 260]],
    ['brushing', 'edit', [20, 20]],
    ['drawing', 'spawn', [20, 20]],
  ])('returns from %s to the history mark on Esc', (state, tool, from) => {
    const { board, document, hold } = open();
    const before = document.shown;
    board.pickTool(tool);
    hold(from, [500, 300]);
    expect(board.tools.getSnapshot().value).toEqual({ tools: { [tool]: state } });
    expect(document.shown).not.toEqual(before);
    board.cancel();
    board.move({ x: 600, y: 100 });
    board.release();
    expect(document.shown).toBe(before);
  });

  it('gives way to a second finger, and then gives the tool back', () => {
    const { board, document, hold } = open();
    const before = document.shown;
    board.pickPiece('sticky');
    hold([20, 20], [90, 90]);
    board.pinch();
    board.release();
    expect(document.shown).toBe(before);
    expect(board.tools.getSnapshot().value).toEqual({ tools: { spawn: 'idle' } });
  });

  it('leaves a level that reads back the same unless it shows an error, and that undo takes apart', () => {
    const at = fc.tuple(fc.integer({ min: 0, max: 400 }), fc.integer({ min: 150, max: 450 }));
    const keys = fc.record({ shift: fc.boolean(), alt: fc.boolean(), mod: fc.boolean() });
    const piece = fc.option(fc.constantFrom(...(Object.keys(PIECES) as (keyof typeof PIECES)[])), {
      freq: 2,
    });
    const property = fc.property(fc.array(fc.tuple(piece, at, at, keys)), (gestures) => {
      const { board, document, drag, steps } = open();
      for (const [made, from, to, held] of gestures) {
        if (made) board.pickPiece(made);
        else board.pickTool('edit');
        drag(from, to, held);
      }
      const { doc } = document.shown;
      const isRefused = ADAPTER.inspect(doc).some(({ severity }) => severity === 'error');
      const { levels } = FORMAT.read({ name: 'a.xml', text: FORMAT.write(doc) }, []);
      expect(levels).toEqual(isRefused ? [] : [doc]);
      while (steps() > 0) document.undo();
      expect(document.shown.doc).toBe(STARTER);
    });
    fc.assert(property, { seed: 5 });
  });
});

describe('the view', () => {
  it('pans with the pointer, and zooms about it', () => {
    const { board, camera, drag } = open();
    board.pickTool('pan');
    drag([150, 230], [250, 200]);
    camera.zoomBy(2, { x: 250, y: 200 });
    expect(camera.view.scale).toBe(2);
    expect(toDocument(camera.view, { x: 250, y: 200 })).toEqual({ x: 150, y: 230 });
  });
});

describe('a pack', () => {
  const named = (name) => ({ ...STARTER, name, hint: `About ${name}` });
  const info = { name: 'Trio', about: '', marks: null };
  const work = showing(['A', 'B', 'C'].map(named), 1, info);

  it('is written as a campaign of its levels in order, and opens as it was', async () => {
    const course = readCourse(windows, await ADAPTER.write(work.doc));
    expect([course.name, course.levels.map(({ level }) => level.name)]).toEqual([
      'Trio',
      ['A', 'B', 'C'],
    ]);
    expect(ADAPTER.open(course, 1)).toEqual(work);
  });

  it('comes back whole from its draft', () => {
    const stored = JSON.parse(JSON.stringify(ADAPTER.toDraft(work.doc)));
    expect(parse(ADAPTER.draftSchema, stored)).toEqual(work.doc);
  });

  it('names the level that has a problem', () => {
    const { doc } = showing([named('A'), { ...named('B'), elements: [] }], 0, info);
    expect(ADAPTER.inspect(doc)[0]).toMatchObject({ message: 'B: The level has no spawn' });
  });
});

it.each(Object.keys(PIECES))(
  'the %s piece is placed by a click, and kept by a file and a draft',
  (piece) => {
    const { board, document, drag } = open();
    board.pickPiece(piece);
    drag([400, 260]);
    const { doc } = document.shown;
    expect(selected(document.shown).map(pieceOf)).toEqual([piece]);
    expect(readClip(FORMAT.write(doc)).elements).toEqual(doc.elements);
    expect(parse(ADAPTER.draftSchema, ADAPTER.toDraft(doc))).toEqual(doc);
  },
);
