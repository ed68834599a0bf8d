import { is } from '@/lib/engine/behaviour';
import { bottom, centreX, type Box } from '@/lib/engine/collision';
import { roll } from '@/lib/engine/random';
import { cue } from '@/lib/engine/world';
import { cannon } from '../entities/cannon';
import { horde } from '../entities/horde';
import { bombBaysOf } from '../entities/mothership';
import { launch } from '../entities/shots';
import { RELOAD } from '../tuning';
import { BOMB_KINDS, type Invader, type InvadersWorld } from '../world';

/** The lowest invader of each column, which alone has a clear drop, or the mothership's wings. */
function bombers({ invaders, mothership }: InvadersWorld): Box[] {
  const lowest = new Map<number, Invader>();
  for (const invader of invaders) {
    const able = is(invader, 'inRank') && is(invader, 'solid');
    if (able && !lowest.has(invader.column)) lowest.set(invader.column, invader);
  }
  return [...lowest.values(), ...(mothership ? bombBaysOf(mothership) : [])];
}

function nearestTheCannon(able: readonly Box[], world: InvadersWorld): Box | undefined {
  const gap = (bomber: Box): number => Math.abs(centreX(bomber) - centreX(world.cannon));
  return able.toSorted((a, b) => gap(a) - gap(b))[0];
}

/** Drops a bomb when the horde has reloaded. The three kinds take turns, and one is aimed. */
export function dropBombs(world: InvadersWorld): void {
  const { horde: body, score, shots, level } = world;
  if (!cannon.is(world.cannon, 'alive') || horde.is(body, 'forming')) return;
  const reload = RELOAD.find((step) => score >= step.score)?.ticks ?? Infinity;
  if (++body.sinceBomb * level.bombs < reload * 100) return;

  const first = body.bombsDropped % BOMB_KINDS.length;
  const inTurn = [...BOMB_KINDS.slice(first), ...BOMB_KINDS.slice(0, first)];
  const kind = inTurn.find((each) => !shots.some((flying) => flying.kind === each));
  const able = kind ? bombers(world) : [];
  if (!kind || able.length === 0) return;
  const bomber = kind === 'aimed' ? nearestTheCannon(able, world) : able[roll(world, able.length)];
  if (!bomber) return;

  launch(world, kind, centreX(bomber), bottom(bomber));
  cue(world, 'bombed', bomber);
  body.bombsDropped++;
  body.sinceBomb = 0;
}
