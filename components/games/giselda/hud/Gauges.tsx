/** The parts of a HUD. Each is a component, so that one that changes draws nothing else again. */

import type { ReactElement } from 'react';
import { Layer } from '@/components/stage/Layer';
import type { Art } from '@/components/stage/pixel-art';
import { TimeArt } from '@/components/stage/RunTime';
import { useRunStore, useWorld } from '@/components/stage/run-context';
import type { Point } from '@/components/stage/viewport';
import { hero } from '@/lib/games/giselda/rules/hero';
import type { Cell } from '@/lib/games/giselda/level/space';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { GLYPH } from '../art/font';
import { INK, printText } from '../art/print';
import { MAP_ACCENTS, mapOf } from './map';
import { dungeonsWon, written } from './progress';
import { bossBar, hearts, heartsInRow, heldItem } from './readouts';
import { Text } from '../art/Text';

const HEART_ACCENTS = { ".'": INK.grey };
const BAR_ACCENTS = { '#': INK.red, '.[]': INK.dim };
const CLOCK_SIZE = { width: 10 * GLYPH.width, height: GLYPH.height };
/** How many columns a value is to the right of its name. */
export const VALUE_INDENT = 7;

type Reading = (world: GiseldaWorld) => string;

interface EntryProps {
  readonly name: string;
  readonly ink: string;
  readonly say: Reading;
}

export const ENTRIES = {
  lives: { name: 'LIVES', ink: INK.green, say: (world) => `x${hero.context(world.hero).lives}` },
  keys: { name: 'KEYS', ink: INK.gold, say: (world) => `x${world.hero.keys}` },
  score: { name: 'SCORE', ink: INK.gold, say: ({ score }) => String(score) },
  sword: {
    name: 'SWORD',
    ink: INK.teal,
    say: ({ hero: body }) => (body.health === body.fullHealth ? '+==> BEAM' : '+-->'),
  },
  item: { name: 'ITEM', ink: INK.orange, say: (world) => heldItem(world.hero) },
  gems: { name: 'GEMS', ink: INK.teal, say: (world) => `x${world.hero.gems}` },
  relics: {
    name: 'RELICS',
    ink: INK.gold,
    say: (world) => written(dungeonsWon(world)),
  },
} satisfies Record<string, EntryProps>;

export function Entry({ column, row, name, ink, say }: EntryProps & Cell): ReactElement {
  return (
    <>
      <Text text={name} column={column} row={row} ink={INK.grey} />
      <Text text={useWorld(say)} column={column + VALUE_INDENT} row={row} ink={ink} />
    </>
  );
}

/** A quest counts no lives, and shows its relics in their place. */
export function LivesOrRelics(at: Cell): ReactElement {
  const isQuest = useWorld(({ realm }: GiseldaWorld) => realm.isQuest);
  return <Entry {...at} {...ENTRIES[isQuest ? 'relics' : 'lives']} />;
}

/** However many there are, they take the width of four. */
export function Hearts(at: Cell): ReactElement {
  const text = useWorld((world: GiseldaWorld) => hearts(world.hero));
  const label = useWorld(
    ({ hero: body }: GiseldaWorld) => `${body.health / 2} of ${body.fullHealth / 2} hearts`,
  );
  const scale = useWorld((world: GiseldaWorld) => 4 / heartsInRow(world.hero));
  return <Text {...at} {...{ text, label, scale }} ink={INK.red} accents={HEART_ACCENTS} shaded />;
}

/** `span` is how many areas it shows each way, where there is no room for the usual. */
export function AreaMap({ span, ...at }: Cell & { span?: number }): ReactElement {
  // The map changes only with these two, and is too much work for every frame.
  useWorld((world: GiseldaWorld) => world.flags);
  useWorld((world: GiseldaWorld) => world.room);
  const text = mapOf(useRunStore<GiseldaWorld>().getState().world, span, span);
  return (
    <Text {...at} text={text} label="Map of visited areas" ink={INK.grey} accents={MAP_ACCENTS} />
  );
}

export function BossBar({ between, ...at }: Cell & { between?: string }): ReactElement {
  const text = useWorld((world: GiseldaWorld) => bossBar(world, between));
  return <Text {...at} text={text} ink={INK.white} accents={BAR_ACCENTS} />;
}

const timeArt = (time: string): Art => printText([time], [INK.white, undefined]);

/** The run's time changes every tick, so it has a small layer of its own, at a point of the view. */
export function Clock({ x, y }: Point): ReactElement {
  return (
    <Layer size={CLOCK_SIZE} scroll={() => ({ x: -x, y: -y })}>
      <TimeArt draw={timeArt} />
    </Layer>
  );
}
