import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { PackPanel as Panel } from '@/components/editor/shell/PackPanel';
import { levelsOf, placeOf, showing } from '@/lib/editor/games/windows/pack';
import { STARTER } from '@/lib/editor/games/windows/pieces';
import type { Whiteboard } from './whiteboard';

export function PackPanel({ whiteboard }: { whiteboard: Whiteboard }): ReactElement {
  const doc = useStore(whiteboard.document.store, ({ shown }) => shown.doc);
  return (
    <Panel
      editor={whiteboard.editor}
      name={doc.pack?.name ?? ''}
      levels={levelsOf(doc)}
      current={placeOf(doc)}
      starter={STARTER}
      arrange={(levels, place) => showing(levels, place, doc.pack)}
      onShow={() => whiteboard.fit()}
    />
  );
}
