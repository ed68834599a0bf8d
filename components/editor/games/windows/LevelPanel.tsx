import { memo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import {
  ColourField,
  Fields,
  NumberField,
  TextField,
  TitleFields,
} from '@/components/editor/shell/fields';
import { SetMedals } from '@/components/editor/shell/SetMedals';
import { changeLevel } from '@/lib/editor/games/windows/document';
import {
  COLOURS,
  marksFor,
  ZOOM_RANGE,
  type Level,
  type Style,
} from '@/lib/games/windows/format/level';
import type { Whiteboard } from './whiteboard';

const COLOUR_NAMES: Readonly<Record<keyof Style, string>> = {
  background: 'Background',
  foreground: 'Boxes',
  sticky: 'Sticky',
  player: 'Player',
  fontColor: 'Text',
};

export const LevelPanel = memo(function LevelPanel({
  whiteboard,
}: {
  whiteboard: Whiteboard;
}): ReactElement {
  const { document } = whiteboard;
  const { name, about, hint, zoom, par, style } = useStore(
    document.store,
    ({ shown }) => shown.doc,
  );
  const set = (change: Partial<Level>): void =>
    document.preview(changeLevel(document.shown, change));
  const setPar = (jumps: number | null): void => set({ par: jumps, marks: marksFor(jumps) });
  return (
    <>
      <Fields title="Level" document={document}>
        <TitleFields name={name} about={about} onChange={set} />
        <TextField
          label="Hint"
          value={hint}
          placeholder="For a player who is stuck"
          onChange={(text) => set({ hint: text })}
        />
        <NumberField
          label="Zoom"
          value={zoom}
          range={ZOOM_RANGE}
          step={0.25}
          onChange={(value) => set({ zoom: value })}
        />
        <NumberField
          label="Par"
          value={par}
          range={[0, 999]}
          onChange={(value) => setPar(Math.round(value))}
          onClear={() => setPar(null)}
        />
        <SetMedals editor={whiteboard.editor} />
      </Fields>
      <Fields title="Colours" document={document}>
        {COLOURS.map((key) => (
          <ColourField
            key={key}
            label={COLOUR_NAMES[key]}
            value={style[key]}
            onChange={(colour) => set({ style: { ...style, [key]: colour } })}
          />
        ))}
      </Fields>
    </>
  );
});
