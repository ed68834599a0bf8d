const LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
  Backquote: '`',
  Backslash: '\\',
  IntlBackslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  Minus: '-',
  Equal: '=',
  NumpadAdd: 'Num +',
  NumpadSubtract: 'Num -',
  NumpadMultiply: 'Num *',
  NumpadDivide: 'Num /',
  NumpadDecimal: 'Num .',
  ContextMenu: 'Menu',
};

/** What to print on the cap of a physical key. `caps` has what is known of the player's layout. */
export function keyLabel(code: string, caps: Readonly<Record<string, string>> = {}): string {
  const plain = code
    .replace(/^(Key|Digit)/, '')
    .replace(/^Numpad/, 'Num ')
    .replace(/^(Shift|Control|Alt|Meta)(Left|Right)$/, '$2$1')
    .replace(/([a-z])([A-Z])/g, '$1 $2');
  return (code.startsWith('Numpad') ? undefined : caps[code]) ?? LABELS[code] ?? plain;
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
