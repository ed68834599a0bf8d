/** Ways to play without looking. */

import { rankedSeed } from '@/lib/engine/course';
import { eachTick, parseInputs } from '@/lib/engine/input';
import { advance } from '@/lib/engine/run';
import { invaders } from '@/lib/games/invaders';

const range = (from, to, step) =>
  Array.from({ length: Math.floor((to - from) / step) + 1 }, (_, index) => from + index * step);

/** Fire is held throughout. With `weapon`, that button is tapped too. */
function pattern(opening, repeated, weapon = false) {
  return { name: `${opening}, then ${repeated}${weapon ? ', tapping weapon' : ''}`, opening, repeated, weapon };
}

/** Standing at spots `step` ticks' walk apart, and sweeps whose lengths are `2 * step` apart. */
export function blindPatterns(step, withWeapon) {
  const ways = [['left', 'right'], ['right', 'left']];
  const all = (weapon) => [
    pattern('fire', 'fire', weapon),
    ...ways.flatMap(([way, back]) => [
      ...range(step, 98, step).map((ticks) => pattern(`${way}+fire*${ticks}`, 'fire', weapon)),
      ...range(2 * step, 196, 2 * step).map((ticks) =>
        pattern(`${way}+fire*${ticks / 2}`, `${back}+fire*${ticks} ${way}+fire*${ticks}`, weapon),
      ),
    ]),
  ];
  return withWeapon ? [...all(false), ...all(true)] : all(false);
}

export function playBlind(course, { opening, repeated, weapon }) {
  const inputsOf = (text) => [...eachTick(parseInputs(text, invaders.buttons))];
  const [first, loop, [tap]] = [opening, repeated, 'weapon'].map(inputsOf);
  const world = invaders.start(course, { seed: rankedSeed(course) });
  while (world.outcome === 'playing') {
    const { tick } = world;
    const input = first[tick] ?? loop[(tick - first.length) % loop.length];
    advance(invaders, world, weapon && tick % 24 < 6 ? input | tap : input);
  }
  return world;
}
