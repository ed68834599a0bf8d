const LABELS: Readonly<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Escape: 'Esc',
};

/** What to print on the cap of a physical key. */
export function keyLabel(code: string): string {
  return LABELS[code] ?? code.replace(/^(Key|Digit)/, '');
}

export function isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
  return ctrlKey || metaKey || altKey;
}

/** Whether a key press is the game's to use: not a browser shortcut, and not typing in a field. */
export function isForTheGame(event: KeyboardEvent): boolean {
  const { target } = event;
  const typing = target instanceof Element && target.matches('input, textarea, select');
  return !typing && !isShortcut(event);
}
