import { memo, type ReactElement } from 'react';
import { wrapText } from '@/components/stage/glyphs';
import { Layer } from '@/components/stage/Layer';
import { useBest, useRunStore, useWorld } from '@/components/stage/run-context';
import { formatTime } from '@/lib/engine/figures';
import { nameOf } from '@/lib/games/giselda/dungeon';
import { hero } from '@/lib/games/giselda/hero';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { GLYPH } from './art/font';
import { INK } from './art/print';
import { BOX, type Layout } from './layout';
import { bossBar, hearts, mapOf } from './readouts';
import { border, Text } from './Text';

const HEART_ACCENTS = { ".'": INK.grey };
const MAP_ACCENTS = { '@': INK.green, 'L*': INK.gold, '!': INK.red, '-|': INK.dim };
const BAR_ACCENTS = { '#': INK.red, '.[]': INK.dim };
const HEADING_ACCENTS = { ABCDEFGHIJKLMNOPQRSTUVWXYZ: INK.white };
const VALUE_COLUMN = 10;
const TIME_ROW = 5;
const CLOCK_SIZE = { width: 12 * GLYPH.width, height: GLYPH.height };

const useText = (say: (world: GiseldaWorld) => string): string => useWorld(say);

interface EntryProps {
  readonly row: number;
  readonly name: string;
  readonly ink: string;
  readonly say: (world: GiseldaWorld) => string;
}

/** A component of its own, so that a value that changes draws nothing else again. */
function Entry({ row, name, ink, say }: EntryProps): ReactElement {
  return (
    <>
      <Text text={name} column={2} row={row} ink={INK.grey} />
      <Text text={useText(say)} column={VALUE_COLUMN} row={row} ink={ink} />
    </>
  );
}

function Life(): ReactElement {
  const label = useText(({ hero: body }) => `${body.health / 2} of ${body.fullHealth / 2} hearts`);
  return (
    <>
      <Text
        text={useText((world) => hearts(world.hero))}
        label={label}
        column={2}
        row={1.5}
        ink={INK.red}
        accents={HEART_ACCENTS}
        shaded
      />
      <Entry
        row={8}
        name="LIVES"
        ink={INK.green}
        say={(world) => `x${hero.context(world.hero).lives}`}
      />
      <Entry row={10} name="KEYS" ink={INK.gold} say={(world) => `x${world.hero.keys}`} />
      <Entry
        row={12}
        name="SWORD"
        ink={INK.teal}
        say={({ hero: body }) => (body.health === body.fullHealth ? '+==> BEAM' : '+-->')}
      />
      <Entry
        row={14}
        name="ITEM"
        ink={INK.orange}
        say={(world) => (world.hero.hasBoomerang ? 'BOOMERANG' : '-')}
      />
    </>
  );
}

function AreaMap(): ReactElement {
  // The map changes only with these two, and is too much work for every frame.
  useWorld((world: GiseldaWorld) => world.deeds);
  useWorld((world: GiseldaWorld) => world.room);
  const { world } = useRunStore<GiseldaWorld>().getState();
  return (
    <Text
      text={mapOf(world)}
      label="Map of visited areas"
      column={2}
      row={1.5}
      ink={INK.grey}
      accents={MAP_ACCENTS}
    />
  );
}

function Quest(): ReactElement {
  const best = useBest();
  const title = useText(({ room: { area } }) => area.title || `Area ${nameOf(area)}`);
  return (
    <>
      <Text
        text={wrapText(title, BOX.columns - 4)
          .slice(0, 2)
          .join('\n')}
        column={2}
        row={2}
        ink={INK.teal}
      />
      <Text text="TIME" column={2} row={TIME_ROW} ink={INK.grey} />
      <Entry
        row={7}
        name="BEST"
        ink={INK.grey}
        say={() => (best ? `(${formatTime(best.ticks)})` : '-')}
      />
      <Entry row={9} name="SCORE" ink={INK.gold} say={({ score }) => String(score)} />
      <Text text={useText(bossBar)} column={2} row={11} ink={INK.white} accents={BAR_ACCENTS} />
    </>
  );
}

const BOXES = [
  ['LIFE', Life],
  ['MAP', AreaMap],
  ['QUEST', Quest],
] as const;

/** The HUD. It lies beside or below the area, and hides what slides out of it. */
export const Panel = memo(function Panel({ layout }: { layout: Layout }): ReactElement {
  const { bounds, panel, boxes } = layout;
  const size = { width: bounds.width - panel.x, height: bounds.height - panel.y };
  return (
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
  );
});

/** The run's time changes every tick, so it lies over the panel on a small layer of its own. */
export function Clock({ layout: { panel, boxes } }: { layout: Layout }): ReactElement {
  const quest = boxes.at(-1) ?? panel;
  const x = panel.x + quest.x + VALUE_COLUMN * GLYPH.width;
  const y = panel.y + quest.y + TIME_ROW * GLYPH.height;
  return (
    <Layer size={CLOCK_SIZE} scroll={() => ({ x: -x, y: -y })}>
      <Time />
    </Layer>
  );
}

function Time(): ReactElement {
  return <Text text={useText(({ tick }) => formatTime(tick))} column={0} row={0} ink={INK.white} />;
}
