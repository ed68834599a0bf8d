import { expect, test } from 'vitest';
import { cleanName } from '@/lib/api/player-name';
import { refusal } from '@/tests/support/refusals';

test.each(['A', '李小龍', 'مريم', "O'Neil <3", '👩‍🚀', '🍕'.repeat(20)])('%s is a name', (name) => {
  expect(cleanName(name)).toBe(name);
});

test('a name is trimmed and put in one Unicode form', () => {
  expect(cleanName('  Zoe\u0308 ')).toBe('Zo\u00EB');
});

test.each(['', '   ', '\u200B', '\u3164', '\u0301', 'x'.repeat(21)])(
  '%j is too short, too long or invisible',
  (name) => expect(() => cleanName(name)).toThrow(refusal('malformed', '1 to 20 characters')),
);

test.each(['\n', '\0', '\u202E', '\u2066', '\u2028', '\uD800'])('a name cannot hold %j', (mark) => {
  expect(() => cleanName(`a${mark}b`)).toThrow(refusal('malformed', 'control or direction'));
});
