import type { Sprite } from '@/components/stage/sprite';
import { stateOf, type Entity } from '@/lib/engine/behaviour';
import type { Names } from '@/lib/engine/chart-names';
import { bottom, centreX, centreY, type Box } from '@/lib/engine/collision';
import { bandColour } from '../art/ink';
import { HALO, phosphor } from '../art/phosphor';
import { stencilAt, UNSEEN, type Pose, type Stencil } from '../art/stencil';

type Identity = Omit<Sprite, 'art' | 'x' | 'y'>;

/** A sprite whose stencil is aligned with the bottom of a box. */
export function stencilSprites(
  identity: Identity,
  stencil: Stencil | undefined,
  box: Box,
  colour = bandColour(centreY(box)),
): Sprite[] {
  if (!stencil) return [];
  return [{ ...identity, art: phosphor(stencil, colour), x: centreX(box), y: bottom(box) + HALO }];
}

/** The sprite for an entity's state, `ticks` after the state began. */
export function entitySprites<N extends Names>(
  identity: Omit<Identity, 'state'>,
  poses: Readonly<Partial<Record<N['state'], Pose>>>,
  body: Entity<N>,
  ticks: number,
  colour?: string,
): Sprite[] {
  const state = stateOf(body);
  return stencilSprites(
    { ...identity, state },
    stencilAt(poses[state] ?? UNSEEN, ticks),
    body,
    colour,
  );
}
