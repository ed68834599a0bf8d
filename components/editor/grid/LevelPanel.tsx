import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { countTiles, resize, sizeOf } from '@/lib/editor/grid/grid';
import { changeLevel, currentArea, levelOf, withGrid, withRegion } from '@/lib/editor/grid/pack';
import type { LevelInfo, Marks } from '@/lib/engine/level';
import { MEDALS } from '@/lib/engine/ranking';
import { capitalised, Fields, NumberField, TitleFields } from '../shell/fields';
import { SetMedals } from '../shell/SetMedals';
import styles from './grid.module.css';
import type { GridContext } from './look';
import { lostTiles } from './lost-tiles';

const MARK_RANGE = [0, 999_999] as const;

export function LevelPanel<S>({
  context: { editor, game },
}: {
  context: GridContext<S>;
}): ReactElement {
  const { document } = editor;
  const { shown } = useStore(document.store);
  const { name, about, marks } = levelOf(shown);
  const size = sizeOf(currentArea(shown).grid);
  const set = (change: Partial<LevelInfo>): void =>
    document.preview(changeLevel(document.shown, change));
  const setMark = (place: number, mark: number): void => {
    // Until all three are set, they follow the one that is being typed.
    const [gold = mark, silver = mark, bronze = mark] =
      levelOf(document.mark).marks?.with(place, mark) ?? [];
    set({ marks: [gold, silver, bronze] satisfies Marks });
  };
  // From the mark, so that stepping down and up again cuts nothing off.
  const setSide = (side: keyof typeof size, cells: number): void => {
    const grid = resize(
      currentArea(document.mark).grid,
      { ...size, [side]: cells },
      game.size.grows,
    );
    document.preview(withRegion(withGrid(document.mark, grid)));
    const lost = countTiles(currentArea(document.mark).grid) - countTiles(grid);
    editor.say(lost > 0 ? lostTiles(lost, 'cut off', 'Undo brings them back.') : null);
  };

  return (
    <Fields title="Level" document={document}>
      <TitleFields name={name} about={about} onChange={set} />
      {(['width', 'height'] as const).map((side) => (
        <NumberField
          key={side}
          label={capitalised(side)}
          whole
          value={size[side]}
          range={[game.size.least[side], game.size.most[side]]}
          onChange={(cells) => setSide(side, cells)}
        />
      ))}
      <div className={styles.medals} role="group" aria-label={`Medals, in ${game.marksIn}`}>
        {MEDALS.map((metal, place) => (
          <NumberField
            key={metal}
            label={place === 0 ? `Gold, ${game.marksIn}` : capitalised(metal)}
            value={marks?.[place] ?? null}
            range={MARK_RANGE}
            onChange={(mark) => setMark(place, mark)}
            onClear={() => set({ marks: null })}
          />
        ))}
      </div>
      <SetMedals editor={editor} />
    </Fields>
  );
}
