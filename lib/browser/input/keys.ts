const LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** What to print on the cap of a physical key. `caps` has what is known of the player's layout. */
export function keyLabel(code: string, caps: Readonly<Record<string, string>> = {}): string {
  const plain = code
    .replace(/^(Key|Digit)/, '')
    .replace(/^Numpad/, 'Num ')
    .replace('Backquote', '`');
  return LABELS[code] ?? (code.startsWith('Numpad') ? undefined : caps[code]) ?? plain;
}

export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('input, textarea, select');
}

/** Whether a key press is the game's to use: not a browser shortcut, and not typing in a field. */
export function isForTheGame(event: KeyboardEvent): boolean {
  return !isTyping(event) && !isShortcut(event);
}
