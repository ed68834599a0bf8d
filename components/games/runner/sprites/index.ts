import { frameAt, type Animation } from '@/components/stage/animation';
import type { Sprite } from '@/components/stage/sprite';
import type { Point } from '@/components/stage/viewport';
import { is, stateOf, ticksInState, type Entity } from '@/lib/engine/behaviour';
import type { ByState, Names, RegionStateOf, StateOf } from '@/lib/engine/chart-names';
import { bottom, centreX, type Box } from '@/lib/engine/collision';
import type { Glider, Guard } from '@/lib/games/runner/world/classic';
import type { EnemyKind } from '@/lib/games/runner/format/level';
import { CELL } from '@/lib/games/runner/tuning';
import type { Enemy, EnemyCharts, RunnerWorld } from '@/lib/games/runner/world';
import type { Cell } from '@/lib/games/runner/world/grid';
import { boxOf, footingOf } from '@/lib/games/runner/world/walker';
import { classicGuardChart } from '@/machines/games/runner/classic-guard';
import type { playerChart } from '@/machines/games/runner/player';
import { movesOf, type Character, type Move } from '../art/figures';
import { classicHolePoses, holePoses } from '../art/holes';
import { CARRIED_COIN, COIN_POSE, GIFT_POSES } from '../art/loot';
import { OVERHANG } from '../art/rig';
import { schemeOf, TILE } from '../art/schemes';

/** How many of the world's units make a pixel. */
export const PIXEL = CELL / TILE;

export const PLAYER_MOVES: ByState<typeof playerChart, Move> = {
  standing: 'stand',
  running: 'run',
  climbing: 'climb',
  hanging: 'hang',
  digging: 'dig',
  drilling: 'dig',
  falling: 'fall',
  held: 'slump',
  lifted: 'struggle',
  dying: 'faint',
  out: 'faint',
  cheering: 'cheer',
};

type EnemyState = StateOf<EnemyCharts[EnemyKind]> | RegionStateOf<EnemyCharts['guard'], 'body'>;

/** Null is not drawn. On a ladder or a pole, `climb` and `hang` replace the moves made on foot. */
export const ENEMY_MOVES: Readonly<Record<EnemyState, Move | null>> = {
  arriving: 'arrive',
  pacingLeft: 'run',
  pacingRight: 'run',
  strolling: 'run',
  dithering: 'puzzle',
  chasing: 'run',
  lurking: 'run',
  falling: 'fall',
  held: 'slump',
  stuck: 'slump',
  struggling: 'struggle',
  lifted: 'struggle',
  climbingOut: 'climb',
  steppingOff: 'run',
  buried: null,
};

export const GUARD_MOVES: ByState<typeof classicGuardChart, Move> = {
  standing: 'stand',
  running: 'run',
  climbing: 'climb',
  hanging: 'hang',
  falling: 'fall',
  stuck: 'slump',
  struggling: 'struggle',
  climbingOut: 'climb',
  steppingOff: 'run',
  reborn: 'arrive',
};

const BY_DISTANCE = new Set<Move>(['run', 'climb', 'hang']);
/** Neighbouring coins glint this many ticks apart, so that a row of them ripples. */
const RIPPLE_TICKS = 6;

const pointOf = (box: Box): Point => ({ x: centreX(box) / PIXEL, y: bottom(box) / PIXEL });

function figure(id: string, entity: Character, body: Glider, move: Move, clock: number): Sprite {
  const progress = BY_DISTANCE.has(move) ? body.travelled / PIXEL : ticksInState(body, clock);
  const art = frameAt(movesOf(entity)[move], Math.max(0, progress));
  const { x, y } = pointOf(body);
  return {
    id,
    entity,
    state: stateOf(body),
    art,
    x,
    y: y + OVERHANG,
    scaleX: body.facing,
  };
}

function moveOf(enemy: Enemy, { grid }: RunnerWorld): Move | null {
  const moves: ByState<EnemyCharts[Enemy['kind']], Move | null> = ENEMY_MOVES;
  const move = moves[stateOf(enemy)] ?? null;
  if (!is(enemy, 'roaming')) return move;
  const footing = footingOf(enemy, grid);
  if (footing === 'pole') return 'hang';
  if (footing === 'ladder' && (enemy.way?.dy || enemy.y % CELL !== 0)) return 'climb';
  return move === 'run' && !enemy.way ? 'stand' : move;
}

/** An enemy's figure, with the gold that it carries on its back. */
function withLoot(sprite: Sprite, body: Glider, move: Move): Sprite[] {
  const { x, y } = pointOf(body);
  const loot = { id: `loot ${sprite.id}`, entity: 'coin', state: 'carried', art: CARRIED_COIN };
  return move === 'climb'
    ? [sprite, { ...loot, x, y: y - 1 }]
    : [{ ...loot, x: x - body.facing * 7, y: y - 5 }, sprite];
}

function enemySprites(enemy: Enemy, world: RunnerWorld, clock: number): Sprite[] {
  const move = moveOf(enemy, world);
  if (!move) return [];
  const sprite = figure(`enemy${enemy.id}`, enemy.kind, enemy, move, clock);
  return enemy.goldFrom ? withLoot(sprite, enemy, move) : [sprite];
}

function guardSprites(guard: Guard, clock: number): Sprite[] {
  const move = GUARD_MOVES[stateOf(guard)] ?? 'stand';
  const sprite = {
    ...figure(`enemy${guard.id}`, 'guard', guard, move, clock),
    abrupt: move === 'arrive',
  };
  return is(guard, 'carrying') ? withLoot(sprite, guard, move) : [sprite];
}

function fixtureSprites<N extends Names>(
  entity: 'hole' | 'gift',
  poses: Readonly<Partial<Record<N['state'], Animation>>>,
  body: Entity<N> & Cell,
  { grid }: RunnerWorld,
  clock: number,
): Sprite[] {
  const state = stateOf(body);
  const pose = poses[state];
  if (!pose) return [];
  const art = frameAt(pose, Math.max(0, ticksInState(body, clock)));
  return [{ id: `${entity}${grid.indexOf(body)}`, entity, state, art, ...pointOf(body) }];
}

function coinSprites({ coins, grid }: RunnerWorld, clock: number): Sprite[] {
  const sprites: Sprite[] = [];
  for (let index = 0; index < coins.length; index++) {
    if (!coins[index]) continue;
    const cell = grid.cellAt(index);
    const art = frameAt(COIN_POSE, clock + (cell.column + cell.row) * RIPPLE_TICKS);
    sprites.push({ id: index, entity: 'coin', state: 'lying', art, ...pointOf(boxOf(cell)) });
  }
  return sprites;
}

export function describeSprites(world: RunnerWorld, clock: number): Sprite[] {
  const { player, holes, gifts, enemies, classic } = world;
  const scheme = schemeOf(world.grid.level);
  const alive = is(player, 'alive');
  // The vault stands still while the runner dies or cheers, so its holes must not go on closing.
  const vaultClock = alive ? clock : player.chartState.since;
  const state = stateOf(player);
  const jarred = state === 'standing' && is(player, 'jarred');
  const move = jarred ? 'dig' : (PLAYER_MOVES[state] ?? 'stand');
  // `out` carries on from the end of `dying`.
  const playerClock = state === 'out' ? Infinity : clock;
  return [
    ...holes.flatMap((hole) => fixtureSprites('hole', holePoses(scheme), hole, world, vaultClock)),
    ...(classic?.holes ?? []).flatMap((hole) =>
      fixtureSprites('hole', classicHolePoses(scheme), hole, world, vaultClock),
    ),
    ...coinSprites(world, clock),
    ...gifts.flatMap((gift) => fixtureSprites('gift', GIFT_POSES, gift, world, clock)),
    ...enemies.flatMap((enemy) => enemySprites(enemy, world, vaultClock)),
    ...(classic?.guards ?? []).flatMap((guard) => guardSprites(guard, vaultClock)),
    figure('player', 'player', player, move, playerClock),
  ];
}
