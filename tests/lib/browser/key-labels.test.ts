import { expect, it } from 'vitest';
import { keyLabel } from '@/lib/browser/input/keys';

it.each([
  ['ShiftLeft', 'Left Shift'],
  ['BracketRight', ']'],
  ['PageDown', 'Page Down'],
  ['NumpadAdd', 'Num +'],
  ['Numpad4', 'Num 4'],
  ['KeyW', 'W'],
  ['ArrowUp', '↑'],
])('%s is labelled %s', (code, label) => {
  expect(keyLabel(code)).toBe(label);
});

it('a key is labelled as the player’s layout prints it', () => {
  expect(keyLabel('Semicolon', { Semicolon: 'Ö' })).toBe('Ö');
});
