import type { Sprite } from '@/components/stage/sprite';
import { is, stateOf, ticksInState } from '@/lib/engine/behaviour';
import { gun, lanceOf, weaponOf } from '@/lib/games/invaders/raid/gun';
import { kindOf } from '@/lib/games/invaders/raid/raiders';
import type { RaidWorld } from '@/lib/games/invaders/world';
import type { Raid, Raider } from '@/lib/games/invaders/world/raid';
import { GUISE_TICKS } from '@/machines/games/invaders/raider';
import { INK } from '../art/ink';
import { stencilAt, type Pose } from '../art/stencil';
import { describeSprites } from '../sprites';
import { entitySprites, stencilSprites } from '../sprites/stencil-sprites';
import { bossSprites } from './boss-sprites';
import { KIND_COLOURS, MIMIC_FRAMES, raiderPoses } from './raider-art';
import { LANCE_POSES, MOUNTS, WEAPON_COLOURS } from './weapon-art';

/** How long a mimic warns that it is about to change. */
const MIMIC_WARNING_TICKS = 40;

/** A diver shakes from side to side, and a formation that is about to re-form bobs. */
function tremble(raider: Raider, clock: number): { x: number; y: number } {
  const way = (ticks: number): number => (Math.floor(clock / ticks) % 2 === 0 ? 1 : -1);
  const bob = is(raider, 'stirring') ? way(6) * (raider.id % 2 === 0 ? 1 : -1) : 0;
  return { x: raider.x + (is(raider, 'shuddering') ? way(3) : 0), y: raider.y + bob };
}

function raiderSprites(raider: Raider, { beganTick }: Raid, tick: number, clock: number): Sprite[] {
  const [kind, state] = [kindOf(raider), stateOf(raider)];
  const poses: Partial<Record<string, Pose>> = raiderPoses(kind ?? 'warden');
  const pose = poses[state];
  if (!pose) return [];
  const box = { ...raider, ...tremble(raider, clock) };
  const id = `raider${beganTick} ${raider.id}`;
  // One that has passed the ground comes back at the top, and must not be drawn on the way.
  const abrupt = is(raider, 'joining') && ticksInState(raider, tick) === 0;
  const identity = { id, entity: raider.breed.name, state, abrupt };
  const colour = kind ? KIND_COLOURS[kind] : INK.orange;
  const body = stencilSprites(identity, stencilAt(pose, clock), box, colour);
  if (raider.breed.name !== 'mimic') return body;
  const isChanging = (tick - beganTick) % GUISE_TICKS >= GUISE_TICKS - MIMIC_WARNING_TICKS;
  const frame = { ...identity, id: `${id} frame`, entity: 'guise', state: kind ?? '' };
  const corners = MIMIC_FRAMES[Number(isChanging)];
  return [...body, ...stencilSprites(frame, corners, { ...box, y: box.y + 2 }, INK.slate)];
}

function gunSprites({ raid, cannon, tick }: RaidWorld): Sprite[] {
  const weapon = gun.is(raid.gun, 'rooted') ? 'lance' : weaponOf(raid);
  if (!weapon) return [];
  const mount = { id: 'mount', entity: 'weapon', state: weapon };
  return [
    ...entitySprites(
      { id: 'lance', entity: 'lance' },
      LANCE_POSES,
      { ...raid.gun, ...lanceOf(cannon) },
      ticksInState(raid.gun, tick),
      WEAPON_COLOURS.lance,
    ),
    ...stencilSprites(mount, MOUNTS[weapon], cannon, WEAPON_COLOURS[weapon]),
  ];
}

export function describeRaid(world: RaidWorld, clock: number): Sprite[] {
  const { raid, tick } = world;
  return [
    ...(raid.boss ? bossSprites(raid.boss, raid.parts, clock) : []),
    ...raid.raiders.flatMap((raider) => raiderSprites(raider, raid, tick, clock)),
    ...describeSprites(world, clock),
    ...gunSprites(world),
  ];
}
