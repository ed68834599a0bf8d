import type { Sprite } from '@/components/stage/sprite';
import { send } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import { IDLE } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { playable } from '@/lib/games/invaders/playable';
import type { Level } from '@/lib/games/invaders/format/level';
import { bossOf, type RaidWave } from '@/lib/games/invaders/format/raid';
import { pathOf } from '@/lib/games/invaders/raid/paths';
import { isRaid, type RaidWorld } from '@/lib/games/invaders/world';
import type { Raider } from '@/lib/games/invaders/world/raid';
import { ARRIVAL_TICKS } from '@/machines/games/invaders/boss';
import { describeRaid } from './sprites';

/** The phase of its route at which each boss is best seen. */
const POSED_PHASE = { crab: 0, serpent: 6800 } as const;
/** A bonus round is shown as one parade, from this tick of its path and this many apart. */
const PARADE = { from: 14, gap: 8 };

function poseRaider(raider: Raider, world: RaidWorld): void {
  const { event, path } = world.raid.plan;
  if (event === 'bonus') {
    const point = pathOf(path, true)[PARADE.from + raider.id * PARADE.gap];
    if (!point) return;
    send(raider, 'launched', world);
    [raider.x, raider.y] = [point[0] - raider.width / 2, point[1] - raider.height / 2];
    return;
  }
  for (const step of ['launched', 'pathEnded', 'reachedSlot'] as const) send(raider, step, world);
  [raider.x, raider.y] = [raider.slotX, raider.slotY];
}

/** A still picture of one wave of a raid, with its boss and raiders in their places. */
export function poseWave(course: Course<Level>, wave: RaidWave): Sprite[] {
  const [first] = course.levels;
  const level = { ...first.level, bombs: 0, waves: [wave] };
  const alone = { ...course, levels: [{ ...first, level }] as const };
  const world = playable.start(alone, { seed: 0, invincible: true });
  if (!isRaid(world)) return [];
  const { boss, raiders } = world.raid;
  while (boss && world.tick <= ARRIVAL_TICKS) {
    boss.phase = POSED_PHASE[boss.name];
    advance(playable, world, IDLE);
  }
  for (const raider of raiders) poseRaider(raider, world);
  return describeRaid(world, world.tick);
}

const sizeOf = ({ rows }: RaidWave): number => rows.flat().filter(Boolean).length;

/** What a raid's card shows: its boss, or the bonus round that it opens with, or its largest wave. */
export function signatureWave({ waves }: Level): RaidWave | undefined {
  const opening = waves[0]?.event ? waves[0] : undefined;
  return waves.findLast(bossOf) ?? opening ?? waves.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}
