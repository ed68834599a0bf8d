import { memo, type ReactElement } from 'react';
import { wrapText } from '@/components/stage/glyphs';
import { Layer } from '@/components/stage/Layer';
import { useBest, useWorld } from '@/components/stage/run-context';
import { formatTime } from '@/lib/engine/display';
import { GLYPH } from '../art/font';
import { INK } from '../art/print';
import {
  AreaMap,
  BossBar,
  Clock,
  ENTRIES,
  Entry,
  Hearts,
  LivesOrRelics,
  VALUE_INDENT,
} from './Gauges';
import { BOX, type Layout } from '../layout';
import { titleOf } from './readouts';
import { border, Text } from '../art/Text';

const HEADING_ACCENTS = { ABCDEFGHIJKLMNOPQRSTUVWXYZ: INK.white };
const MARGIN = 2;
const TIME_ROW = 5;

function Life(): ReactElement {
  return (
    <>
      <Hearts column={MARGIN} row={1.5} />
      <LivesOrRelics column={MARGIN} row={8} />
      <Entry column={MARGIN} row={9.4} {...ENTRIES.keys} />
      <Entry column={MARGIN} row={10.8} {...ENTRIES.gems} />
      <Entry column={MARGIN} row={12.2} {...ENTRIES.sword} />
      <Entry column={MARGIN} row={13.6} {...ENTRIES.item} />
    </>
  );
}

function Visited(): ReactElement {
  return <AreaMap column={MARGIN} row={1.5} />;
}

function Quest(): ReactElement {
  const best = useBest();
  const title = wrapText(useWorld(titleOf), BOX.columns - 2 * MARGIN).slice(0, 2);
  return (
    <>
      <Text text={title.join('\n')} column={MARGIN} row={2} ink={INK.teal} />
      <Text text="TIME" column={MARGIN} row={TIME_ROW} ink={INK.grey} />
      <Entry
        column={MARGIN}
        row={7}
        name="BEST"
        ink={INK.grey}
        say={() => (best ? `(${formatTime(best.ticks)})` : '-')}
      />
      <Entry column={MARGIN} row={9} {...ENTRIES.score} />
      <BossBar column={MARGIN} row={11} />
    </>
  );
}

const BOXES = [
  ['LIFE', Life],
  ['MAP', Visited],
  ['QUEST', Quest],
] as const;

/** The HUD. It lies beside or below the area, and hides what slides out of it. */
export const Panel = memo(function Panel({ layout }: { layout: Layout }): ReactElement {
  const { bounds, panel, boxes } = layout;
  const size = { width: bounds.width - panel.x, height: bounds.height - panel.y };
  const quest = boxes.at(-1) ?? panel;
  return (
    <>
      <Layer size={size} scroll={() => ({ x: -panel.x, y: -panel.y })}>
        <rect {...size} fill={INK.black} />
        {BOXES.map(([heading, Content], index) => (
          <g key={heading} transform={`translate(${boxes[index]?.x} ${boxes[index]?.y})`}>
            <Text
              text={border(BOX.columns, BOX.rows, heading)}
              label=""
              column={0}
              row={0}
              ink={INK.dim}
              accents={HEADING_ACCENTS}
            />
            <Content />
          </g>
        ))}
      </Layer>
      <Clock
        x={panel.x + quest.x + (MARGIN + VALUE_INDENT) * GLYPH.width}
        y={panel.y + quest.y + TIME_ROW * GLYPH.height}
      />
    </>
  );
});
