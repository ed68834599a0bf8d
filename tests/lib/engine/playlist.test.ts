import { expect, test } from 'vitest';
import { isPlaylist, readPlaylist } from '@/lib/engine/playlist';

const read = (text) => readPlaylist({ name: 'Tour.txt', text });

test('a playlist names its game and its files in order, in any case and spacing', () => {
  const text = '# Two stops\r\nGAME : Corridor\r\n\r\nPlay:b.txt\r\n play:  a.txt ';
  const entries = [
    { line: 4, file: 'b.txt' },
    { line: 5, file: 'a.txt' },
  ];
  expect(read(text).levels).toMatchObject([{ name: 'tour', game: 'corridor', entries }]);
  expect([text, 'name: play: on'].map(isPlaylist)).toEqual([true, false]);
});

test.each([[[1, 2, 3]], [[3, 2, 1]]])('its marks may run either way: %j', (marks) => {
  expect(read(`game: g\nmedals: ${marks.join(', ')}\nplay: a`).levels[0].marks).toEqual(marks);
});

test.each([
  [1, 'needs a "game" line', 'play: a'],
  [2, '"a.txt" is not "key: value"', 'game: g\na.txt'],
  [2, 'a file in the same folder', 'game: g\nplay: ../a'],
  [2, 'a file in the same folder', 'game: g\nplay: maps\\a'],
  [2, 'a file in the same folder', 'game: g\nplay:'],
  [2, '"medals" takes', 'game: g\nmedals: 1 3 2'],
  [502, 'limit of 500 levels', `game: g\n${'play: a\n'.repeat(501)}`],
])('an error on line %i says: %s', (line, cause, text) => {
  const errors = [{ line, message: expect.stringContaining(cause) }];
  expect(read(text)).toMatchObject({ levels: [], errors });
});
