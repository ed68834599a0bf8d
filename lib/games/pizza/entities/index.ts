import type { Kind, Species } from '../world';
import { DRIFT, SHUTTER, SWITCH } from './barriers';
import { BELL, SAW } from './bells';
import { BALL, CANNON } from './cannon';
import { CAPTAIN } from './captain';
import { CRAB } from './crab';
import { OWL } from './owl';
import { SLICER } from './slicer';
import { AVALANCHE, ICICLE } from './snow';
import { BAT } from './bat';
import { CHECKPOINT, SPRING, TRAP } from './fixtures';
import { CRUMBLE, PLATFORM } from './floors';
import { KING } from './king';
import { GOLDEN, SLICE, TIP } from './pickups';
import { BONE, EMBER, FIREBALL, SHARD, TIDE, WAVE, WHEEL } from './shots';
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
  golden: GOLDEN,
  crab: CRAB,
  cannon: CANNON,
  ball: BALL,
  captain: CAPTAIN,
  tide: TIDE,
  bell: BELL,
  icicle: ICICLE,
  drift: DRIFT,
  avalanche: AVALANCHE,
  owl: OWL,
  shard: SHARD,
  saw: SAW,
  switch: SWITCH,
  shutter: SHUTTER,
  slicer: SLICER,
  wheel: WHEEL,
};
