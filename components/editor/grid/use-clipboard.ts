import { useState } from 'react';
import { useStore } from 'zustand';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { BLANK, countTiles, gridOf, type Grid } from '@/lib/editor/grid/grid';
import { countPlaced, lift } from '@/lib/editor/grid/pieces';
import { LIMITS } from '@/lib/engine/limits';
import { isTyping, type Command } from '../shell/commands';
import type { GridContext, Tile } from './look';
import { lostTiles } from './lost-tiles';

export type ClipboardCommands = Readonly<Record<'copy' | 'cut' | 'paste' | 'erase', Command>>;

/** Lines of text as a piece of a grid. A symbol that this area has no tile for is left blank. */
function pieceOf(text: string, tiles: readonly Tile[]): Grid {
  const known = new Set(tiles.map(({ symbol }) => symbol));
  const lines = text.split(/\r?\n/, LIMITS.rows).map((line) => line.slice(0, LIMITS.columns));
  const kept = lines.map((line) =>
    line.replace(/./g, (symbol) => (known.has(symbol) ? symbol : BLANK)),
  );
  return gridOf(kept, {
    width: Math.max(1, ...kept.map(({ length }) => length)),
    height: kept.length,
  });
}

/**
 * Keys reach the system's clipboard through its events, which work over plain HTTP. Buttons cannot,
 * so they paste the last thing that was copied here.
 */
export function useClipboard<S>(
  { editor, controller }: GridContext<S>,
  tiles: readonly Tile[],
): ClipboardCommands {
  const [held, setHeld] = useState<string | null>(null);
  const disabled = useStore(editor.document.store, ({ shown }) => !shown.selection.region);
  const isOurs = (event: Event): boolean =>
    !controller.isBusy && !isTyping(event) && !editor.playtest.isPlaying;

  const copy = (event?: ClipboardEvent): boolean => {
    const text = lift(editor.document.shown)?.piece.join('\n');
    if (text === undefined) return false;
    setHeld(text);
    event?.clipboardData?.setData('text/plain', text);
    event?.preventDefault();
    return true;
  };
  const cut = (event?: ClipboardEvent): void => {
    if (copy(event)) controller.erase();
  };
  function pastePiece(text: string): void {
    controller.paste(pieceOf(text, tiles));
    const lost = countTiles([text]) - countPlaced(editor.document.shown).on;
    const why =
      'A paste leaves out what is past the edge, is no tile of this level, or is allowed only once.';
    if (lost > 0) editor.say(lostTiles(lost, 'not pasted', why));
  }
  /** No tile is a colon, and every written level's header has one. */
  const paste = (text: string): void =>
    editor.attempt('Nothing was pasted', () =>
      text.includes(':') ? editor.takeText(text) : pastePiece(text),
    );

  useWindowEvent(
    'copy',
    (event) => isOurs(event) && getSelection()?.type !== 'Range' && copy(event),
  );
  useWindowEvent('cut', (event) => isOurs(event) && cut(event));
  useWindowEvent('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain') || held;
    if (!isOurs(event) || !text) return;
    event.preventDefault();
    paste(text);
  });

  return {
    copy: { label: 'Copy', disabled, run: () => copy() },
    cut: { label: 'Cut', disabled, run: () => cut() },
    paste: { label: 'Paste', disabled: held === null, run: () => paste(held ?? '') },
    erase: { label: 'Erase', keys: ['Delete', 'Backspace'], run: () => controller.erase() },
  };
}
