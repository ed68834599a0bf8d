import type { Animation } from '@/components/stage/animation';
import { CHECKPOINT, CRUMBLE, EXIT, PLATFORM, SIGN, SPRING, TRAP } from './characters/fixtures';
import { BAT, GOBLIN, HOUND, IMP, URCHIN } from './characters/minions';
import { RIDER, SWUNG_BAG } from './characters/rider';
import {
  EMBER,
  FIREBALL,
  GOLDEN_SLICE,
  PIZZA_SLICE,
  THROWN_BONE,
  TIP,
  WAVE,
} from './characters/things';

/** The art that every world shares. Every frame faces right and is anchored at its bottom centre. Frames may differ in size. */
export const SPRITES = {
  rider: RIDER,
  bag: SWUNG_BAG,
  imp: IMP,
  urchin: URCHIN,
  bat: BAT,
  hound: HOUND,
  goblin: GOBLIN,
  bone: THROWN_BONE,
  fireball: FIREBALL,
  wave: WAVE,
  ember: EMBER,
  tip: TIP,
  slice: PIZZA_SLICE,
  golden: GOLDEN_SLICE,
  checkpoint: CHECKPOINT,
  spring: SPRING,
  crumble: CRUMBLE,
  platform: PLATFORM,
  trap: TRAP,
  sign: SIGN,
  exit: EXIT,
} satisfies Record<string, Record<string, Animation>>;
