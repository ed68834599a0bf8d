import type { AnyStateMachine } from 'xstate';
import { Behaviour, type AnyBehaviour } from '@/lib/engine/behaviour';
import { roll } from '@/lib/engine/random';
import { hunterChart, patrollerChart, wandererChart } from '@/machines/games/runner/enemies';
import type { LevelGrid, Cell } from '../world/grid';
import { guard } from './guard';
import { ENEMY_KINDS, type EnemyKind } from '../format/level';
import { boxOf } from '../world/walker';
import type { Enemy, RunnerWorld } from '../world';

type EnemyBehaviour<M extends AnyStateMachine> = Behaviour<M, Enemy, RunnerWorld>;

export const patroller: EnemyBehaviour<typeof patrollerChart> = new Behaviour(patrollerChart, {});
export const wanderer: EnemyBehaviour<typeof wandererChart> = new Behaviour(wandererChart, {});
const hunter: EnemyBehaviour<typeof hunterChart> = new Behaviour(hunterChart, {});

export const BEHAVIOURS: Readonly<Record<Enemy['kind'], AnyBehaviour<Enemy, RunnerWorld>>> = {
  patroller,
  wanderer,
  hunter,
  guard,
};

/** Under classic rules every enemy is a guard. Otherwise a kind that is not named is drawn by lot. */
export function createEnemy(
  world: Pick<RunnerWorld, 'random' | 'tick'>,
  { level }: LevelGrid,
  { id, cell, named }: { id: number; cell: Cell; named: EnemyKind | null },
): Enemy {
  const kind =
    level.variant === 'classic'
      ? 'guard'
      : (named ?? ENEMY_KINDS[roll(world, ENEMY_KINDS.length)] ?? 'hunter');
  const body = {
    id,
    kind,
    ...boxOf(cell),
    facing: 1,
    travelled: 0,
    way: null,
    goldFrom: null,
  } as const;
  return BEHAVIOURS[kind].create(body, world.tick);
}
