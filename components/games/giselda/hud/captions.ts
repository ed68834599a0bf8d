/** What signs, people, wares and new items say. */

import { is } from '@/lib/engine/behaviour';
import { overlaps } from '@/lib/engine/collision';
import { EARSHOT } from '@/lib/games/giselda/entities/people';
import type { PickupKind } from '@/lib/games/giselda/level/legend';
import { isItem, type Item } from '@/lib/games/giselda/level/items';
import { PIECES_A_HEART } from '@/lib/games/giselda/tuning';
import type { GiseldaWorld } from '@/lib/games/giselda/world';
import { grown } from '@/lib/games/giselda/level/space';
import { loadedQuestView } from '../quest-view';

export interface CaptionText {
  /** Who or what is speaking. A sign has none. */
  readonly heading: string;
  readonly text: string;
}

const TROPHY_TICKS = 300;

export const ITEM_USES: Readonly<Record<Item, string>> = {
  boomerang: 'It stuns monsters and fetches things.',
  bombs: 'A blast breaks rubble, and goes through walls.',
  bow: 'Arrows shoot eyes, turn at mirrors and carry fire.',
  grapple: 'It pulls you to a post, or a block to you.',
  lantern: 'It lights braziers, burns thorns and shows hidden paths.',
};

const ITEM_VERBS: Readonly<Record<Item, string>> = {
  boomerang: 'throw',
  bombs: 'drop one',
  bow: 'shoot',
  grapple: 'cast',
  lantern: 'throw a flame',
};

const USES: Readonly<Partial<Record<PickupKind, string>>> = {
  ...ITEM_USES,
  key: 'It opens one lock.',
  heart: 'It heals you.',
  container: 'One more heart, for good.',
  piece: `${PIECES_A_HEART} pieces make one more heart.`,
  pouch: 'It holds two more bombs or arrows.',
  map: 'Press {menu} to see every area.',
};

const NAMES: Readonly<Partial<Record<PickupKind, string>>> = {
  container: 'heart container',
  piece: 'heart piece',
};

export const pickupName = (kind: PickupKind): string => NAMES[kind] ?? kind;

function trophyCaption({ hero: { trophy, trophyTick }, tick }: GiseldaWorld): CaptionText | null {
  const use = trophy && tick - trophyTick < TROPHY_TICKS && USES[trophy];
  if (!use) return null;
  const text = isItem(trophy) ? `Press {item} to ${ITEM_VERBS[trophy]}. ${use}` : use;
  return { heading: pickupName(trophy), text };
}

function speech({ people, room }: GiseldaWorld): CaptionText | null {
  const speaker = people.find((each) => is(each, 'talking'));
  const text = speaker && room.area.signs[speaker.symbol];
  return text ? { heading: speaker.kind, text } : null;
}

function signCaption({ hero, room }: GiseldaWorld): CaptionText | null {
  const near = grown(hero, EARSHOT);
  const sign = room.fixtures.find(({ kind, box }) => kind === 'sign' && overlaps(box, near));
  const text = sign && room.area.signs[sign.symbol];
  return text ? { heading: '', text } : null;
}

function wareCaption({ hero, pickups }: GiseldaWorld): CaptionText | null {
  const near = grown(hero, EARSHOT);
  const ware = pickups.find((each) => is(each, 'forSale') && overlaps(each, near));
  const text = ware && USES[ware.kind];
  return text ? { heading: pickupName(ware.kind), text } : null;
}

export function captionOf(world: GiseldaWorld): CaptionText | null {
  const relic = loadedQuestView()?.relicCaption(world) ?? null;
  if (is(world.hero, 'cheering')) return relic;
  if (!is(world.hero, 'alive') || is(world.hero, 'busy')) return null;
  return relic ?? trophyCaption(world) ?? speech(world) ?? signCaption(world) ?? wareCaption(world);
}
