import type { Sprite } from '@/components/stage/sprite';
import { is, stateOf, ticksInState } from '@/lib/engine/behaviour';
import { beamOf, mothership } from '@/lib/games/invaders/entities/mothership';
import type {
  Bunker,
  Explosion,
  Invader,
  InvadersWorld,
  Mothership,
  Saucer,
} from '@/lib/games/invaders/world';
import { bunkerStencil } from '../art/bunker';
import { CANNON_POSES, MUZZLE_FLASH, RECOIL } from '../art/cannon';
import { CREATURES } from '../art/creatures';
import { INK } from '../art/ink';
import { BEAM_POSES, MOTHERSHIP_POSES, SAUCER_POSES, SHIELD } from '../art/ships';
import { EXPLOSIONS, FIREBALL_SIZE, OWN_COLOURS, SHOTS } from '../art/shots';
import { stencilAt } from '../art/stencil';
import { entitySprites, stencilSprites } from './stencil-sprites';

const MUZZLE_FLASH_TICKS = 4;
const SHUDDER_TICKS = 3;
/** How far below the mothership its shield hangs. */
const SHIELD_GAP = 4;

function bunkerSprites(bunker: Bunker, index: number): Sprite[] {
  const identity = { id: `bunker${index}`, entity: 'bunker', state: 'standing', abrupt: true };
  return stencilSprites(identity, bunkerStencil(bunker), bunker);
}

function invaderSprites(invader: Invader, clock: number): Sprite[] {
  const { name } = invader.breed;
  const inRank = is(invader, 'inRank');
  const identity = { id: `invader${invader.id}`, entity: name, abrupt: inRank };
  const sprites = entitySprites(
    identity,
    CREATURES[name],
    invader,
    inRank ? invader.steps : ticksInState(invader, clock),
  );
  if (stateOf(invader) !== 'shuddering') return sprites;
  const shudder = Math.floor(clock / SHUDDER_TICKS) % 2 === 0 ? 1 : -1;
  return sprites.map((sprite) => ({ ...sprite, x: sprite.x + shudder }));
}

function saucerSprites(ship: Saucer, clock: number): Sprite[] {
  return entitySprites(
    { id: 'saucer', entity: 'saucer', scaleX: ship.heading },
    SAUCER_POSES,
    ship,
    ticksInState(ship, clock),
  );
}

function mothershipSprites(ship: Mothership, clock: number): Sprite[] {
  const enraged = mothership.is(ship, 'enraged') || mothership.is(ship, 'falling');
  const poses = MOTHERSHIP_POSES[enraged ? 'enraged' : 'calm'];
  const colour = enraged ? INK.orange : INK.red;
  const ticks = ticksInState(ship, clock);
  const shield = mothership.is(ship, 'shielded') ? stencilAt(SHIELD, clock) : undefined;
  const under = { ...ship, y: ship.y + SHIELD_GAP };
  return [
    ...stencilSprites(
      { id: 'shield', entity: 'shield', state: 'shielded' },
      shield,
      under,
      INK.blue,
    ),
    ...entitySprites(
      { id: 'beam', entity: 'beam' },
      BEAM_POSES,
      { ...ship, ...beamOf(ship) },
      ticks,
      colour,
    ),
    ...entitySprites({ id: 'mothership', entity: 'mothership' }, poses, ship, ticks, colour),
  ];
}

function cannonSprites({ cannon, shots }: InvadersWorld, clock: number): Sprite[] {
  const ticks = ticksInState(cannon, clock);
  const colour = is(cannon, 'manned') ? INK.green : INK.orange;
  const shot = shots.find(({ kind }) => kind === 'shot' || kind === 'bolt');
  const player = entitySprites(
    { id: 'player', entity: 'player', abrupt: ticks === 0 },
    shot ? { ...CANNON_POSES, alive: RECOIL } : CANNON_POSES,
    cannon,
    shot && stateOf(cannon) === 'alive' ? ticksInState(shot, clock) : ticks,
    colour,
  );
  if (!shot || ticksInState(shot, clock) >= MUZZLE_FLASH_TICKS) return player;
  const flash = stencilAt(MUZZLE_FLASH, ticksInState(shot, clock));
  const identity = { id: 'muzzle', entity: 'muzzle', state: 'flashing' };
  return [...player, ...stencilSprites(identity, flash, { ...cannon, height: 0 })];
}

/** A fireball is larger than what blew up, and has the same middle. */
function fireballOver(blast: Explosion): Explosion {
  return { ...blast, y: blast.y - ((FIREBALL_SIZE - blast.height) >> 1), height: FIREBALL_SIZE };
}

export function describeSprites(world: InvadersWorld, clock: number): Sprite[] {
  return [
    ...world.bunkers.flatMap(bunkerSprites),
    ...(world.saucer ? saucerSprites(world.saucer, clock) : []),
    ...(world.mothership ? mothershipSprites(world.mothership, clock) : []),
    ...world.invaders.flatMap((invader) => invaderSprites(invader, clock)),
    ...cannonSprites(world, clock),
    ...world.shots.flatMap((shot) =>
      entitySprites(
        { id: shot.id, entity: shot.kind },
        SHOTS[shot.kind],
        shot,
        ticksInState(shot, clock),
        OWN_COLOURS[shot.kind],
      ),
    ),
    ...world.explosions.flatMap((blast) =>
      entitySprites(
        { id: blast.id, entity: 'explosion' },
        EXPLOSIONS[blast.kind],
        blast.kind === 'invader' ? fireballOver(blast) : blast,
        ticksInState(blast, clock),
        OWN_COLOURS[blast.kind] ?? (world.raid ? INK.orange : undefined),
      ),
    ),
  ];
}
