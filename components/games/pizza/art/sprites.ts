import type { Animation } from '@/components/stage/animation';
import { CHECKPOINT, CRUMBLE, EXIT, PLATFORM, SIGN, SPRING, TRAP } from './cast/fixtures';
import { KING } from './cast/king';
import { BAT, GOBLIN, HOUND, IMP, URCHIN } from './cast/minions';
import { RIDER, SWUNG_BAG } from './cast/rider';
import { EMBER, FIREBALL, PIZZA_SLICE, THROWN_BONE, TIP, WAVE } from './cast/things';

/** Every frame faces right and is anchored at its bottom centre. Frames may differ in size. */
export const SPRITES = {
  rider: RIDER,
  bag: SWUNG_BAG,
  imp: IMP,
  urchin: URCHIN,
  bat: BAT,
  hound: HOUND,
  goblin: GOBLIN,
  king: KING,
  bone: THROWN_BONE,
  fireball: FIREBALL,
  wave: WAVE,
  ember: EMBER,
  tip: TIP,
  slice: PIZZA_SLICE,
  checkpoint: CHECKPOINT,
  spring: SPRING,
  crumble: CRUMBLE,
  platform: PLATFORM,
  trap: TRAP,
  sign: SIGN,
  exit: EXIT,
} satisfies Record<string, Record<string, Animation>>;
