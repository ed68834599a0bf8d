import { frameAt, type Animation } from '@/components/stage/animation';
import { pixelArt, type Art } from '@/components/stage/pixel-art';
import type { Sprite } from '@/components/stage/sprite';
import { stateOf, ticksInState } from '@/lib/engine/behaviour';
import type { ByState } from '@/lib/engine/chart-names';
import { bottom, centreX, centreY } from '@/lib/engine/collision';
import { player } from '@/lib/games/windows/entities/player';
import { SUB } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import { hasSurface } from '@/lib/games/windows/format/layout';
import { placeOf } from '@/lib/games/windows/world/terrain';
import type { playerChart } from '@/machines/games/windows/player';
import { CRATE_ART } from '../art/crate';

const PALETTE = {
  p: 'var(--player)',
  s: 'color-mix(in srgb, var(--player) 70%, #000)',
  w: '#fff',
  k: '#15121f',
  y: '#ffd23f',
};
/** The art is drawn at twice its size. */
const SCALE = 2;

const FACES = {
  ahead: 'ppwwpwwp ppwkpwkp ppwkpwkp pppppppp',
  blink: 'pppppppp pppppppp ppkkpkkp pppppppp',
  up: 'ppwkpwkp ppwwpwwp pppppppp ppppkppp',
  down: 'ppwwpwwp ppwwpwwp ppwkpwkp pppkkppp',
  keen: 'ppkppkpp pppkppkp ppkppkpp pppwwwpp',
  strain: 'pppppppp ppkkpkkp pppppppp pppwwwpp',
  out: 'pkpkpkpk ppkpppkp pkpkpkpk pppppppp',
};
const LEGS = {
  stand: '.ss..ss. .ss..ss. .sss.sss',
  stride: '.ss..ss. ss....ss ss....ss',
  pass: '..ssss.. ...ss... ...sss..',
  lift: '.ss..ss. .ss...ss .sss....',
  tuck: '.ss..ss. ss..ss.. ........',
  splay: 'ss....ss s......s ........',
  grip: '..ss.sss ...sssss ........',
};

const pose = (face: keyof typeof FACES, legs: keyof typeof LEGS): Art =>
  pixelArt(PALETTE, `.pppppp. pppppppp ${FACES[face]} pppppppp pppppppp spppppps ${LEGS[legs]}`);
const loop = (ticksPerFrame: number, first: Art, ...rest: Art[]): Animation => ({
  ticksPerFrame,
  frames: [first, ...rest],
});

const AWAKE = pose('ahead', 'stand');
const RISING = loop(1, pose('up', 'tuck'));
const DROPPING = loop(8, pose('down', 'splay'), pose('down', 'tuck'));

export const POSES: ByState<typeof playerChart, Animation> = {
  standing: loop(10, AWAKE, ...Array<Art>(14).fill(AWAKE), pose('blink', 'stand')),
  walking: loop(5, pose('ahead', 'stride'), pose('ahead', 'pass'), pose('ahead', 'lift'), AWAKE),
  clinging: loop(1, pose('ahead', 'grip')),
  slipping: loop(5, pose('strain', 'grip'), pose('strain', 'splay')),
  coyote: DROPPING,
  falling: DROPPING,
  drifting: DROPPING,
  jumping: RISING,
  launched: loop(1, pose('keen', 'tuck')),
  lost: loop(1, pose('out', 'splay')),
  popped: loop(1, pose('out', 'tuck')),
  leaving: loop(8, pose('keen', 'stride'), pose('keen', 'stand')),
};

export const BOLT = pixelArt(
  PALETTE,
  '...kkk. ..kyyk. .kyyk.. kyyykkk kkyyyyk .kkyyk. .kyyk.. .kyk... .kk....',
);

/** Whether a plain box would launch the player now, or in the next flight. */
export const hasLaunch = ({ player: body }: WindowsWorld): boolean => !player.is(body, 'launched');

const LEAVING_TICKS = 26;
const SQUASH_TICKS = 8;
/** How many ticks behind a launched player each of its after-images is. */
const TRAIL = [6, 4, 2];

/** How much taller and thinner than usual the player is: it stretches to leap, and squats to land. */
function stretch({ player: body }: WindowsWorld, age: number): number {
  const left = Math.max(0, 1 - age / SQUASH_TICKS);
  if (player.is(body, 'flight')) return 1 + 0.3 * left;
  return player.is(body, 'standing') ? 1 - 0.14 * left : 1;
}

export const describeCrates = ({ crates }: WindowsWorld): Sprite[] =>
  crates.map((body) => ({
    id: `crate ${body.id}`,
    entity: 'crate',
    state: stateOf(body),
    art: CRATE_ART,
    x: centreX(body) / SUB,
    y: bottom(body) / SUB,
    scaleX: SCALE,
    scaleY: SCALE,
  }));

export function describeSprites(world: WindowsWorld, clock: number): Sprite[] {
  const { player: body } = world;
  const exit = placeOf(world, world.layout.exit);
  const state = stateOf(body);
  const age = Math.max(0, ticksInState(body, clock));
  const animation = state === 'jumping' && body.vy > 0 ? DROPPING : (POSES[state] ?? RISING);
  // A player who has reached the door shrinks into it.
  const gone = state === 'leaving' ? Math.min(1, age / LEAVING_TICKS) : 0;
  const toward = (from: number, to: number): number => (from + (to - from) * gone) / SUB;
  const x = toward(centreX(body), centreX(exit));
  const y = toward(bottom(body), centreY(exit));
  const [size, tall] = [SCALE * (1 - 0.9 * gone * gone), stretch(world, age)];
  const figure: Sprite = {
    id: 'player',
    entity: 'player',
    state,
    art: frameAt(animation, age),
    x,
    y,
    scaleX: (body.facing * size) / tall,
    scaleY: size * tall,
    opacity: state === 'popped' ? Math.max(0, 1 - age / SQUASH_TICKS) : undefined,
  };
  const trail = TRAIL.filter((ticks) => state === 'launched' && ticks <= age).map((ticks) => ({
    ...figure,
    id: `trail ${ticks}`,
    entity: 'trail',
    x: x - (ticks * body.vx) / SUB,
    y: y - (ticks * body.vy) / SUB,
    opacity: 0.7 / ticks,
  }));
  const sprites: Sprite[] = [...describeCrates(world), ...trail, figure];
  if (player.is(body, 'flight') && hasLaunch(world) && hasSurface(world.layout, 'plain')) {
    sprites.push({
      id: 'bolt',
      entity: 'launch',
      state: 'ready',
      art: BOLT,
      x,
      y: y - 28,
      scaleX: 1.5,
      scaleY: 1.5,
    });
  }
  return sprites;
}
