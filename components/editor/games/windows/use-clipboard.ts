import { useState } from 'react';
import { isTyping, type Command } from '@/components/editor/shell/commands';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { remove } from '@/lib/editor/games/windows/document';
import { paste, readClip, writeClip } from '@/lib/editor/games/windows/clipboard';
import { addPicture } from '@/lib/editor/games/windows/images';
import type { Placed } from '@/lib/games/windows/format/level';
import { readPicture } from './pictures';
import type { Whiteboard } from './whiteboard';

export type ClipboardCommands = Readonly<Record<'copy' | 'paste', Command>>;

/** Adds an image file to the level. Says whether the file claims to be one. */
export function dropPicture(whiteboard: Whiteboard, file: File, at: Placed): boolean {
  if (!file.type.startsWith('image/')) return false;
  whiteboard.editor.attempt(`${file.name} was not added`, async () => {
    const picture = await readPicture(file);
    whiteboard.pickTool('edit');
    whiteboard.document.apply((work) => addPicture(work, picture, at));
  });
  return true;
}

/**
 * Keys reach the system's clipboard through its events, which work over plain HTTP. Buttons cannot,
 * so they paste the last thing that was copied here.
 */
export function useClipboard(whiteboard: Whiteboard, busy: boolean): ClipboardCommands {
  const { editor, document } = whiteboard;
  const [held, setHeld] = useState<string | null>(null);
  const isOurs = (event: Event): boolean => !busy && !isTyping(event) && !editor.playtest.isPlaying;

  const copy = (event?: ClipboardEvent): boolean => {
    if (document.shown.selection.length === 0) return false;
    const text = writeClip(document.shown);
    setHeld(text);
    event?.clipboardData?.setData('text/plain', text);
    event?.preventDefault();
    return true;
  };
  const pasteText = (text: string): void =>
    editor.attempt('Nothing was pasted', () => {
      const clip = readClip(text);
      whiteboard.pickTool('edit');
      document.apply((work) => paste(work, clip, whiteboard.focus, whiteboard.magnets()));
    });

  useWindowEvent(
    'copy',
    (event) => isOurs(event) && getSelection()?.type !== 'Range' && copy(event),
  );
  useWindowEvent('cut', (event) => isOurs(event) && copy(event) && document.apply(remove));
  useWindowEvent('paste', (event) => {
    if (!isOurs(event)) return;
    event.preventDefault();
    const file = event.clipboardData?.files[0];
    if (file && dropPicture(whiteboard, file, whiteboard.focus)) return;
    pasteText(event.clipboardData?.getData('text/plain') || (held ?? ''));
  });

  return {
    copy: { label: 'Copy', run: () => copy() },
    paste: { label: 'Paste', disabled: held === null, run: () => pasteText(held ?? '') },
  };
}
