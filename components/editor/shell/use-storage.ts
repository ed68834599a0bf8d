import { useEffect } from 'react';
import { useFragment } from '@/lib/browser/hooks/use-fragment';
import type { Editor } from '@/lib/editor/editor';

/** Keeps the draft, and opens the level that the address names. */
export function useStorage<Doc, Selection>(editor: Editor<Doc, Selection>): void {
  useEffect(() => editor.keepDraft(), [editor]);
  const fragment = useFragment();
  useEffect(() => {
    const asked = Object.fromEntries(new URLSearchParams(fragment));
    const { my, level = 1, copy, revise } = asked;
    if (!my && !copy && !revise && asked.new === undefined) return;
    // From here on the draft is the newer of the two, so a reload must not open this again.
    history.replaceState(null, '', location.pathname);
    editor.attempt('The level was not opened', () => {
      if (my) return editor.openSaved(my, Number(level) - 1);
      if (revise) return editor.openPublished(revise);
      return copy ? editor.openHosted(copy) : editor.startNew();
    });
  }, [editor, fragment]);
}
