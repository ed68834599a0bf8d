import { Behaviour } from '@/lib/engine/behaviour';
import { mirrorChart } from '@/machines/games/giselda/mirror';
import { RISING_MIRROR } from '../level/legend';
import type { GiseldaWorld, Mirror } from '../world';
import { WAYS, type Direction } from '../level/space';

export const mirror = new Behaviour<typeof mirrorChart, Mirror, GiseldaWorld>(mirrorChart, {});

/** Whether a mirror slants like `/` just now. */
export const isRising = (each: Mirror): boolean =>
  (each.symbol === RISING_MIRROR) !== mirror.is(each, 'reversed');

const OFF_RISING: Readonly<Record<Direction, Direction>> = {
  right: 'up',
  up: 'right',
  left: 'down',
  down: 'left',
};

/** The way that an arrow goes on from a mirror. */
export function reflected(going: Direction, rises: boolean): Direction {
  return rises ? OFF_RISING[going] : WAYS[OFF_RISING[going]].opposite;
}
