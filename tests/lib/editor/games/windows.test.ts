import * as v from 'valibot';
import { describe, expect, it } from 'vitest';
import {
  add,
  remove,
  restack,
  selectAll,
  selected,
  type WindowsWork,
} from '@/lib/editor/games/windows/document';
import { duplicate, paste, readClip, writeClip } from '@/lib/editor/games/windows/clipboard';
import { DRAFT_SCHEMA, toDraft } from '@/lib/editor/games/windows/draft';
import { addPicture, usedSizes } from '@/lib/editor/games/windows/images';
import { elementAt, elementsIn } from '@/lib/editor/games/windows/picking';
import { PIECES, STARTER } from '@/lib/editor/games/windows/pieces';
import { inspect } from '@/lib/editor/games/windows/problems';
import { NO_MAGNETS } from '@/lib/editor/games/windows/snapping';

const FRESH: WindowsWork = { doc: STARTER, selection: [] };
const ORIGIN = { x: 0, y: 0 };

const kinds = (work: WindowsWork) => selected(work).map(({ kind }) => kind);
const picture = (body: string) => ({
  name: 'cat.gif',
  url: `data:image/gif;base64,${btoa(`GIF89a${body.repeat(12)}`)}`,
  width: 480,
  height: 120,
});

describe('copies', () => {
  it('never make a second spawn or exit', () => {
    const all = selectAll(FRESH);
    expect(kinds(duplicate(all))).toEqual(['box', 'text']);
    const clip = readClip(writeClip(all));
    expect(kinds(paste(all, clip, ORIGIN, NO_MAGNETS))).toEqual(['box', 'text']);
    expect(kinds(paste(remove(all), clip, ORIGIN, NO_MAGNETS))).toEqual(kinds(all));
  });

  it('carry their pictures, and do not overwrite another of the same name', () => {
    const clip = readClip(writeClip(addPicture(FRESH, picture('a'), ORIGIN)));
    const work = paste(addPicture(FRESH, picture('b'), ORIGIN), clip, { x: 50, y: 9 }, NO_MAGNETS);
    expect(selected(work)).toMatchObject([{ x: 50, y: 9, image: '2-cat.gif' }]);
    expect([...work.doc.images.values()]).toEqual([picture('b').url, picture('a').url]);
  });

  it('refuse other text, with the cause', () => {
    expect(() => readClip('hello')).toThrow('no part of a level');
    expect(() => readClip('<Level><Map><PlayerExit x="a" y="1"/></Map></Level>')).toThrow(
      '"x" must be a number',
    );
  });
});

it('restacks the selection, and keeps it selected', () => {
  const work = restack({ ...FRESH, selection: [3] }, 'back');
  expect(work.doc.elements.map(({ kind }) => kind)).toEqual(['text', 'box', 'spawn', 'exit']);
  expect(kinds(work)).toEqual(['text']);
});

it('needs an image at its largest use, times the zoom', () => {
  const work = add(addPicture(FRESH, picture('a'), ORIGIN), [
    { ...PIECES.image, image: 'cat.gif' },
  ]);
  expect(usedSizes({ ...work.doc, zoom: 2 }).get('cat.gif')).toEqual({ width: 480, height: 240 });
});

describe('problems', () => {
  it('are none in a new level', () => expect(inspect(STARTER)).toEqual([]));

  it('put errors first, and say where a warning is', () => {
    const noExit = remove({ ...FRESH, selection: [2] });
    const { doc } = add(noExit, [{ ...PIECES.box, x: 108, y: 358 }, PIECES.image, PIECES.image]);
    expect(inspect(doc)).toEqual([
      { severity: 'error', message: 'The level has no exit' },
      {
        severity: 'warning',
        message: expect.stringContaining('spawn is inside a box'),
        where: [1],
      },
      { severity: 'warning', message: 'An image has no picture', where: [4, 5] },
    ]);
  });
});

it('keeps an unfinished level as a draft, but no image from elsewhere', () => {
  const { doc } = addPicture(remove(selectAll(FRESH)), picture('a'), ORIGIN);
  expect(v.parse(DRAFT_SCHEMA, JSON.parse(JSON.stringify(toDraft(doc))))).toEqual(doc);
  const remote = { ...doc, images: new Map([['cat.gif', '/cat.gif']]) };
  expect(v.is(DRAFT_SCHEMA, toDraft(remote))).toBe(false);
});

it('takes a backdrop by its edge, and any smaller image by its middle too', () => {
  const behind = (width: number) => ({
    ...STARTER,
    elements: [
      { kind: 'image', image: '', x: 0, y: 0, width, height: 4000 } as const,
      ...STARTER.elements,
    ],
  });
  const sky = { x: 0, y: -1500 };
  expect(elementAt(behind(4000), sky, 5)).toBeUndefined();
  expect(elementAt(behind(4000), { x: 0, y: -1997 }, 5)).toBe(0);
  expect(elementAt(behind(10), sky, 5)).toBe(0);
  const brush = { left: -1900, top: -1900, right: 1900, bottom: 1900 };
  expect(elementsIn(behind(4000), brush)).toEqual(STARTER.elements.map((_, index) => index + 1));
});
