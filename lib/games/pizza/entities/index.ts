import type { Kind, Species } from '../world';
import { BAT } from './bat';
import { CHECKPOINT, SPRING, TRAP } from './fixtures';
import { CRUMBLE, PLATFORM } from './floors';
import { KING } from './king';
import { SLICE, TIP } from './pickups';
import { BONE, EMBER, FIREBALL, WAVE } from './shots';
import { GOBLIN, HOUND, IMP, URCHIN } from './walkers';

export const SPECIES: Readonly<Record<Kind, Species>> = {
  tip: TIP,
  slice: SLICE,
  checkpoint: CHECKPOINT,
  spring: SPRING,
  crumble: CRUMBLE,
  platform: PLATFORM,
  trap: TRAP,
  imp: IMP,
  urchin: URCHIN,
  bat: BAT,
  hound: HOUND,
  goblin: GOBLIN,
  king: KING,
  bone: BONE,
  fireball: FIREBALL,
  wave: WAVE,
  ember: EMBER,
};
