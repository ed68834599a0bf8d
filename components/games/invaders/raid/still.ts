import { send } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import { IDLE } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import type { Sprite } from '@/components/stage/sprite';
import { invaders } from '@/lib/games/invaders';
import type { Level } from '@/lib/games/invaders/format/level';
import type { RaidWave } from '@/lib/games/invaders/format/raid';
import { isRaid } from '@/lib/games/invaders/world';
import { describeRaid } from './sprites';

/** Long enough for a boss to come in, or a bonus round's first squad to be in full flight. */
const POSED_TICKS = { bonus: 250, crab: 125, serpent: 500 } as const;

/** A still picture of one wave of a raid, with its raiders in their places. */
export function poseWave(course: Course<Level>, wave: RaidWave): Sprite[] {
  const [first] = course.levels;
  const level = { ...first.level, bombs: 0, waves: [wave] };
  const alone = { ...course, levels: [{ ...first, level }] as const };
  const world = invaders.start(alone, { seed: 0, invincible: true });
  if (!isRaid(world)) return [];
  while (wave.event && world.tick < POSED_TICKS[wave.event]) advance(invaders, world, IDLE);
  for (const raider of wave.event === 'bonus' ? [] : world.raid.raiders) {
    for (const event of ['launched', 'pathEnded', 'reachedSlot'] as const)
      send(raider, event, world);
    [raider.x, raider.y] = [raider.slotX, raider.slotY];
  }
  return describeRaid({ ...world, shots: [], explosions: [] }, world.tick);
}

const sizeOf = ({ rows }: RaidWave): number => rows.flat().filter(Boolean).length;

/** What a raid's card shows: its boss, or the bonus round that it opens with, or its largest wave. */
export function signatureWave({ waves }: Level): RaidWave | undefined {
  const last = waves.at(-1);
  if (last?.event && last.event !== 'bonus') return last;
  return waves[0]?.event ? waves[0] : waves.toSorted((a, b) => sizeOf(b) - sizeOf(a))[0];
}
