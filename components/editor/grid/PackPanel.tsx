import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { withLevels } from '@/lib/editor/grid/pack';
import { PackPanel as Panel } from '../shell/PackPanel';
import type { GridContext } from './look';

export function PackPanel<S>({
  context: { editor, game },
}: {
  context: GridContext<S>;
}): ReactElement {
  const work = useStore(editor.document.store, ({ shown }) => shown);
  return (
    <Panel
      editor={editor}
      name={work.doc.name}
      levels={work.doc.levels}
      current={work.selection.level}
      starter={game.starter}
      arrange={(levels, place) => withLevels(work, levels, place)}
    />
  );
}
