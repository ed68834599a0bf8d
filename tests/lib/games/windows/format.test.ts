import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readCourse } from '@/lib/engine/course';
import { windows } from '@/lib/games/windows';
import { DEFAULT_STYLE } from '@/lib/games/windows/format/level';
import { seeded } from '@/tests/support/worlds';

const PNG = btoa('\x89PNG\r\n\x1a\n and then the picture');
const ENDS = '<PlayerSpawn x=0 y=0/>\n<PlayerExit x=50 y=0/>';

/** What is given for the map starts on line 5, and the rest on line 7. */
const file = (map = '', rest = '') => `<Level>\n<Map>\n${ENDS}\n${map}\n</Map>\n${rest}\n</Level>`;
const read = (text) => windows.format.read({ name: 'my-level.xml', text }, []);
const hashOf = (text) => readCourse(windows, { 'a.xml': text }).hash;

describe('a level file', () => {
  test('may leave out quotes, and hold comments', () => {
    const { levels, errors } = read(file(`<!-- <Box> --><Box x=1 y='2' width="3" height=4/>`));
    expect(errors).toEqual([]);
    expect(levels[0]).toMatchObject({ name: 'my-level', zoom: 1, style: DEFAULT_STYLE });
    expect(levels[0].elements[2]).toEqual({
      kind: 'box',
      ...{ x: 1, y: 2, width: 3, height: 4, sticky: false },
    });
  });

  test.each([
    ['<Level>\n<Map><PlayerExit x=0 y=0/></Map></Level>', 2, 'no spawn'],
    ['<Level>\n<Map><PlayerSpawn x=0 y=0/></Map></Level>', 2, 'no exit'],
    [file('<PlayerSpawn x=9 y=9/>'), 5, 'already a <PlayerSpawn>, on line 3'],
    [file('<Box x=ten y=0 width=1 height=1/>'), 5, '"x" must be a number, not "ten"'],
    [file('<Box x=0 y=0 width=-1 height=1/>'), 5, '"width" must be from'],
    [file('<Box x=0 y=0 width=1/>'), 5, 'has no "height"'],
    [file('<Box x=0 y=0 width=1 height=1 sticky=very/>'), 5, 'true or false'],
    [file('<Box x=0 x=1/>'), 5, '"x" twice'],
    [file('<Box x="0 />'), 5, 'closing quote'],
    [file('<Box x=0 y=0 width=1 height=1>'), 6, 'before the end of <box>'],
    [file('<Gate x=0 y=90 width=9 height=9 channel=star/>'), 5, 'one of circle, triangle'],
    [file('<Backdrop x=0 y=0 width=9 height=9 scene=moon/>'), 5, 'one of meadow'],
    [file('<Crate x=0 y=0/>'), 5, 'A crate overlaps something solid'],
    [file('<Crate x=0 y=90/>'.repeat(17)), 5, 'limit of 16 crates'],
    [file('<Frame x=0 y=0 width=900 height=100/>'), 5, 'from 160 x 80 to 800 x 480'],
    [file('<Frame x=300 y=0 width=200 height=100/>'), 3, 'The spawn is outside the window'],
    [file('', '<Zoom>0</Zoom>'), 7, '<Zoom> must be from 0.25 to 4'],
    [`<!DOCTYPE a [<!ENTITY b "c">]>${file()}`, 1, 'cannot declare entities'],
    [file('', '<a>'.repeat(40)), 7, 'limit of 32'],
    [file('<Box x=0 y=0 width=1 height=1/>'.repeat(9999)), 5, 'limit of 10,000'],
  ])('is refused with the line of its mistake: %#', (text, line, cause) => {
    expect(read(text).errors[0]).toEqual({ line, message: expect.stringContaining(cause) });
  });

  test.each([
    ['<Style><Player>#ff00000</Player></Style>', 'not a colour'],
    ['<Style><Sticky>url(https://example.test/a)</Sticky></Style>', 'not a colour'],
    ['<ImageData><Image id="a" data=""/></ImageData>', 'is empty'],
    [`<ImageData><Image id="a" data="${btoa('<svg><script/></svg>')}"/></ImageData>`, 'not a PNG'],
    ['<ImageData><Image id="a" data="https://example.test/a.png"/></ImageData>', 'not a PNG'],
  ])('does without a colour or image that is not one, and warns: %s', (rest, cause) => {
    const { levels, warnings } = read(file('', rest));
    expect(warnings).toEqual([{ line: 7, message: expect.stringContaining(cause) }]);
    expect([levels[0].style, levels[0].images.size]).toEqual([DEFAULT_STYLE, 0]);
  });

  test('keeps its hash when only its looks change', () => {
    const box = '<Box x=0 y=90 width=9 height=9';
    const dressed = file(
      `${box}/><Decoration x=0 y=0 width=9 height=9 image="a"/>`,
      `<Name>B</Name><Par>3</Par><ImageData><Image id="a" data="${PNG}"/></ImageData>`,
    );
    expect(hashOf(dressed)).toBe(hashOf(file(`${box}/>`)));
    expect(hashOf(file(`${box} sticky=true/>`))).not.toBe(hashOf(file(`${box}/>`)));
  });

  test('reads back as it was written, whatever its text', () => {
    const length = fc.integer({ min: 1, max: 90_000 }).map((tenths) => tenths / 10);
    const box = { x: length, y: length, width: length, height: length };
    const content = fc.string({ unit: fc.constantFrom(...'a <>&"\'\n\t=/;#é😀') });
    const element = fc.oneof(
      fc.record({ kind: fc.constant('box'), ...box, sticky: fc.boolean() }),
      fc.record({ kind: fc.constant('text'), ...box, content, size: fc.constant(12) }),
      fc.record({ kind: fc.constant('image'), ...box, image: fc.constant('a"b') }),
    );
    const [blank] = read(file()).levels;
    const images = new Map([['a"b', `data:image/png;base64,${PNG}`]]);
    fc.assert(
      fc.property(fc.array(element), (extra) => {
        const elements = [...blank.elements, ...extra];
        const level = { ...blank, name: '<b> & "c"', images, elements };
        expect(read(windows.format.write(level)).levels).toEqual([level]);
      }),
      seeded(100),
    );
  });
});

test.each([
  ['<Switch x=0 y=90 width=9 height=9/>', 'No gate has the circle of this switch'],
  ['<Gate x=0 y=90 width=9 height=9 channel=square/>', 'No switch has the square of this gate'],
])('%s is read with a warning', (map, cause) => {
  expect(read(file(map)).warnings).toEqual([{ line: 5, message: expect.stringContaining(cause) }]);
});

test('whatever changes play changes the hash, and nothing else does', () => {
  const AREA = 'x=0 y=90 width=200 height=100';
  const playing = [
    '',
    'Wall',
    'Wall pinned=true',
    'Spikes',
    'PopUp',
    'Gate',
    'Gate open=true',
    'Gate channel=square',
    'Switch',
    'Switch latch=true',
  ];
  const hashWith = (tag) => hashOf(file(tag && `<${tag} ${AREA}/>`));
  expect(new Set(playing.map(hashWith)).size).toBe(playing.length);
  expect([hashWith('Backdrop'), hashOf(file('<Hand x=0 y=0/>', '<Hint>Walk</Hint>'))]).toEqual([
    hashWith(''),
    hashWith(''),
  ]);
  expect(hashWith('PopUp title=Hello')).toBe(hashWith('PopUp'));
});

test('a level of 1.0.0 that had stray tags of today’s names plays as it did', () => {
  const old = file('<Wall x=0 y=90 width=9 height=9/><Crate x=0 y=0></Crate>');
  expect(hashOf(windows.format.keepFirstReading(old))).toBe(hashOf(file()));
});
