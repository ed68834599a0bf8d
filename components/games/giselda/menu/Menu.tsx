import type { ReactElement } from 'react';
import { Layer } from '@/components/stage/Layer';
import { useRunStore, useWorld } from '@/components/stage/run-context';
import { useStage } from '@/components/stage/stage-context';
import type { Point } from '@/components/stage/viewport';
import { useSay } from '@/lib/browser/input/lessons';
import { is } from '@/lib/engine/behaviour';
import { formatTime } from '@/lib/engine/display';
import { UP } from '@/lib/engine/input';
import { ABOUT } from '@/lib/games/giselda/about';
import { PIECES_A_HEART } from '@/lib/games/giselda/tuning';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { offersReturn } from '@/lib/games/giselda/world/realm';
import { GLYPH } from '../art/font';
import { INK } from '../art/print';
import { border, Text } from '../art/Text';
import { dungeonsWon, secretsFound, written } from '../hud/progress';
import { AREA, HANDHELD } from '../layout';
import { FullMap } from './FullMap';
import { Items } from './Items';
import { centred, PAGE } from './page';
import { returnLabel } from './return-label';
import { WholeRoom } from './WholeRoom';

const HEADING_ACCENTS = { "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'": INK.teal };
const TALLY_ACCENTS = { '0123456789/': INK.gold };
const MAP_RULE_ROW = 9.2;
const LOOK_PROMPT = 'Hold Up: see the whole room';
const CORNER = (): Point => ({ x: 0, y: 0 });

function tallies(world: GiseldaWorld): string {
  const secrets = secretsFound(world);
  const hasPieces = world.realm.rooms.some(({ pickups }) =>
    pickups.some(({ kind }) => kind === 'piece'),
  );
  return [
    hasPieces && `HEART PIECES ${world.hero.pieces}/${PIECES_A_HEART}`,
    secrets.total > 0 && `SECRETS ${written(secrets)}`,
    world.realm.isQuest && `RELICS ${written(dungeonsWon(world))}`,
  ]
    .filter(Boolean)
    .join('  ');
}

/** The clock runs on while the menu is open, and on a phone the menu hides it. */
function Time(): ReactElement {
  const text = useWorld(({ tick }) => formatTime(tick).slice(0, -3));
  return (
    <Text
      text={text}
      label=""
      column={PAGE.columns - 2 - text.length}
      row={MAP_RULE_ROW + 1.2}
      ink={INK.grey}
    />
  );
}

/** The way back to the entrance, where it is offered, and what the buttons do. */
function Choices({ world }: { world: GiseldaWorld }): ReactElement {
  const say = useSay(ABOUT);
  const isChosen = useWorld(({ hero }: GiseldaWorld) => is(hero, 'choosingReturn'));
  const back = returnLabel(world);
  const choice = isChosen ? `> ${back} <` : `Down: ${back.toLowerCase()}`;
  const choosing = world.hero.items.length > 1 ? 'Left, Right: choose  ' : '';
  const prompts = say(isChosen ? '{attack}: go  Up: cancel' : `${choosing}{menu}: close`);
  return (
    <>
      {!isChosen && (
        <Text text={LOOK_PROMPT} column={centred(LOOK_PROMPT)} row={30} ink={INK.gold} />
      )}
      {offersReturn(world) && (
        <Text
          text={choice}
          column={centred(choice)}
          row={31.3}
          ink={isChosen ? INK.gold : INK.grey}
        />
      )}
      <Text text={prompts} column={centred(prompts)} row={32.6} ink={INK.teal} />
    </>
  );
}

/** Covers the area. On a phone it covers the strip too. The rules read the buttons; it only draws. */
export function Menu(): ReactElement {
  const { viewport, bounds } = useStage();
  // All that is read from this waits while the menu is open.
  const { world } = useRunStore<GiseldaWorld>().getState();
  const size = bounds === HANDHELD.bounds ? viewport : AREA;
  const isLooking = useWorld(({ held }: GiseldaWorld) => (held & UP) !== 0);
  if (isLooking)
    return (
      <Layer size={size} scroll={CORNER} background={INK.black}>
        <WholeRoom world={world} width={size.width} height={size.height} />
      </Layer>
    );
  const [width, height] = [PAGE.columns * GLYPH.width, PAGE.rows * GLYPH.height];
  const scale = Math.min(size.width / width, size.height / height);
  const [x, y] = [(size.width - width * scale) / 2, (size.height - height * scale) / 2];
  const name = world.dungeonMap.dungeon.name.toUpperCase().slice(0, PAGE.columns - 10);
  const counts = tallies(world);
  const frame = { column: 0, ink: INK.dim, accents: HEADING_ACCENTS };
  return (
    <Layer size={size} scroll={CORNER} background={INK.black}>
      <g
        role="group"
        aria-label="Items and map"
        transform={`matrix(${scale} 0 0 ${scale} ${x} ${y})`}
      >
        <Text {...frame} text={border(PAGE.columns, PAGE.rows, 'ITEMS')} label="" row={0} />
        <Items />
        <Text
          {...frame}
          text={` ${`-[ ${name} ]`.padEnd(PAGE.columns - 2, '-')}`}
          label={name}
          row={MAP_RULE_ROW}
        />
        <FullMap world={world} />
        <Text
          text={counts}
          column={centred(counts)}
          row={28.4}
          ink={INK.white}
          accents={TALLY_ACCENTS}
        />
        <Choices world={world} />
        {size !== AREA && <Time />}
      </g>
    </Layer>
  );
}
