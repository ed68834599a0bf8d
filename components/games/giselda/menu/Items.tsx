import type { ReactElement } from 'react';
import { wrapText } from '@/components/stage/glyphs';
import { PixelImage } from '@/components/stage/PixelImage';
import { useWorld } from '@/components/stage/run-context';
import { is } from '@/lib/engine/behaviour';
import { ITEMS, type Item } from '@/lib/games/giselda/level/items';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { GLYPH } from '../art/font';
import { PICKUP_DRAWINGS } from '../art/pickups';
import { INK } from '../art/print';
import { Text } from '../art/Text';
import { ITEM_USES } from '../hud/captions';
import { heldItem } from '../hud/readouts';
import { play } from '../sprites/placement';
import { centred, PAGE } from './page';

const SLOT_COLUMNS = 9;
const TOP = 1.2;
const FRAME = ['#=======#', 'H       H', 'H       H', 'H       H', '#=======#'].join('\n');

function Slot({ item, column }: { item: Item; column: number }): ReactElement {
  const isOwned = useWorld(({ hero }: GiseldaWorld) => hero.items.includes(item));
  const isHeld = useWorld(({ hero }: GiseldaWorld) => hero.item === item);
  const isChoosing = useWorld(({ hero }: GiseldaWorld) => is(hero, 'choosingItem'));
  if (!isOwned)
    return <Text text=". . ." label="" column={column + 2} row={TOP + 2} ink={INK.dim} />;
  const art = play(PICKUP_DRAWINGS[item], 0);
  const x = (column + SLOT_COLUMNS / 2) * GLYPH.width - art.width / 2;
  return (
    <>
      {isHeld && (
        <Text
          text={FRAME}
          label=""
          column={column}
          row={TOP}
          ink={isChoosing ? INK.white : INK.dim}
        />
      )}
      <PixelImage art={art} x={x} y={(TOP + 1) * GLYPH.height} />
    </>
  );
}

/** A slot for each item, with the held one framed, and what that one does. */
export function Items(): ReactElement {
  const item = useWorld(({ hero }: GiseldaWorld) => hero.item);
  const held = useWorld(({ hero }: GiseldaWorld) => heldItem(hero));
  const words = item ? `${held}: ${ITEM_USES[item]}` : 'You have found no item yet.';
  return (
    <>
      {ITEMS.map((each, index) => (
        <Slot key={each} item={each} column={2 + index * SLOT_COLUMNS} />
      ))}
      {wrapText(words, PAGE.columns - 4).map((line, index) => (
        <Text
          key={index}
          text={line}
          column={centred(line)}
          row={6.4 + 1.2 * index}
          ink={INK.white}
        />
      ))}
    </>
  );
}
