import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';

/** Something that the editor can do. Its button, its keys and its line of help all come from this. */
export interface Command {
  readonly label: string;
  /** Such as `F`, `Delete` or `Ctrl+Shift+Z`. Cmd counts as Ctrl. The first is the one shown. */
  readonly keys?: readonly string[];
  readonly disabled?: boolean;
  /** For a tool or a switch: whether it is on. */
  readonly pressed?: boolean;
  /** Whether a held key does it again and again. */
  readonly repeats?: boolean;
  /** Whether it may break into a gesture. */
  readonly interrupts?: boolean;
  /** Whether help leaves it out, since another line covers it. */
  readonly unlisted?: boolean;
  run(): void;
}

/** Keys that a focused button or link acts on by itself. */
const PRESSES = ['Enter', ' '];

export function isTyping({ target }: Event): boolean {
  const fields = 'textarea, select, input:not([type=checkbox], [type=color]), dialog *';
  return target instanceof Element && target.matches(fields);
}

function chordOf({ key, code, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent): string {
  // Where a layout has no Latin letter or plain digit on a key, the key's position stands in.
  const position = /^(?:Key|Digit)(.)$/.exec(code)?.[1];
  const name = position && !/^[\w?+=[\]-]$/.test(key) ? position : key;
  const isSymbol = /^\W$/.test(name);
  return [
    (ctrlKey || metaKey) && 'Ctrl',
    altKey && 'Alt',
    shiftKey && !isSymbol && 'Shift',
    name.length === 1 ? name.toUpperCase() : name,
  ]
    .filter(Boolean)
    .join('+');
}

export function useShortcuts(commands: readonly Command[]): void {
  useWindowEvent('keydown', (event) => {
    const chord = chordOf(event);
    if (isTyping(event) && chord !== 'Ctrl+S') return;
    const onButton = event.target instanceof Element && event.target.matches('a, button, input');
    if (onButton && PRESSES.includes(event.key)) return;
    const command = commands.find(({ keys }) => keys?.includes(chord));
    if (!command) return;
    event.preventDefault();
    if (!command.disabled && (command.repeats || !event.repeat)) command.run();
  });
}
