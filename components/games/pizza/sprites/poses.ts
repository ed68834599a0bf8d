import type { Animation } from '@/components/stage/animation';
import type { RegionStateOf } from '@/lib/engine/chart-names';
import type { riderChart } from '@/machines/games/pizza/rider';
import { SPRITES } from '../art/sprites';
import { homeArtOf } from '../worlds';
import type { PosesOf, SharedKind } from '../worlds/world-art';

type Poses = Readonly<Record<string, Animation | undefined>>;

const { rider } = SPRITES;

export const RIDER_POSES: Readonly<Record<RegionStateOf<typeof riderChart, 'body'>, Animation>> = {
  ...rider,
  coyote: rider.running,
  rising: rider.jumping,
  braking: rider.jumping,
  bouncing: rider.jumping,
  flung: rider.jumping,
  lifted: rider.jumping,
  skimming: rider.dashing,
  overshooting: rider.dashing,
  streaking: rider.dashing,
  wipingOut: rider.hurt,
  out: rider.dying,
};

/** Most states have art of their own name. */
const SHARED_POSES: PosesOf<SharedKind> = {
  ...SPRITES,
  goblin: { ...SPRITES.goblin, resting: SPRITES.goblin.watching },
  trap: { ...SPRITES.trap, cold: SPRITES.trap.resting },
  platform: {
    atStart: SPRITES.platform.moving,
    outbound: SPRITES.platform.moving,
    atEnd: SPRITES.platform.moving,
    homebound: SPRITES.platform.moving,
  },
};

/** The animation for each state of a kind of thing. The art of its world must have been loaded. */
export function posesOf(kind: string): Poses {
  const table: Readonly<Record<string, Poses | undefined>> = homeArtOf(kind)?.poses ?? SHARED_POSES;
  return table[kind] ?? {};
}

/** How a kind of thing is shown in the editor: in its first pose, or else in its most telling. */
export function portraitOf(kind: string): Animation | undefined {
  return kind === 'trap' ? SPRITES.trap.burning : Object.values(posesOf(kind))[0];
}
