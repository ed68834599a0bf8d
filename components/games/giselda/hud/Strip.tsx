import { memo, type ReactElement } from 'react';
import { Layer } from '@/components/stage/Layer';
import { useWorld } from '@/components/stage/run-context';
import { useStage } from '@/components/stage/stage-context';
import { COLUMNS } from '@/lib/games/giselda/level/space';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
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
import { STRIP } from '../layout';
import { bossBar, titleOf } from './readouts';
import { Text } from '../art/Text';

const ENTRY_COLUMN = 21;
const MAP_COLUMN = 37;
const TIME_ROW = 1.9;

/** The boss's health, or else the area's name. */
function Heading(): ReactElement {
  const title = useWorld(titleOf).slice(0, MAP_COLUMN);
  const isDuel = useWorld((world: GiseldaWorld) => bossBar(world) !== '');
  if (isDuel) return <BossBar column={1} row={0.4} between=" " />;
  return <Text text={title} column={1} row={0.4} ink={INK.teal} />;
}

/** The HUD of a phone, which stays at the bottom of the view as the area scrolls. */
export const Strip = memo(function Strip(): ReactElement {
  const { viewport } = useStage();
  const size = { width: viewport.width, height: STRIP.rows * GLYPH.height };
  // A little taller than it shows, so that rounding leaves no sliver of the area under it.
  const sheet = { ...size, height: size.height + 2 };
  const left = (size.width - STRIP.columns * GLYPH.width) / 2;
  const top = viewport.height - size.height;
  return (
    <>
      <Layer size={sheet} scroll={() => ({ x: 0, y: -top })} background={INK.black}>
        <Text text={'-'.repeat(COLUMNS)} label="" column={0} row={-0.4} ink={INK.dim} />
        <g transform={`translate(${left} 0)`}>
          <Heading />
          <Hearts column={1} row={1.9} />
          <Text text="TIME" column={ENTRY_COLUMN} row={TIME_ROW} ink={INK.grey} />
          <Entry column={ENTRY_COLUMN} row={3.1} {...ENTRIES.item} />
          <Entry column={ENTRY_COLUMN} row={4.3} {...ENTRIES.keys} />
          <Entry column={ENTRY_COLUMN} row={5.5} {...ENTRIES.gems} />
          <LivesOrRelics column={ENTRY_COLUMN} row={6.7} />
          <AreaMap column={MAP_COLUMN + 0.5} row={1} span={3} />
        </g>
      </Layer>
      <Clock
        x={left + (ENTRY_COLUMN + VALUE_INDENT) * GLYPH.width}
        y={top + TIME_ROW * GLYPH.height}
      />
    </>
  );
});
