import { bellChart, sawChart } from '@/machines/games/pizza/bell';
import type { PizzaWorld, Species, Thing } from '../world';
import { thingBehaviour } from './behaviour';
import { rider } from './rider';
import { shuttle } from './track';

const SAW_SPEED = 340;

function liftRider(_: Thing, world: PizzaWorld): void {
  rider.send(world.rider, 'rang', world);
}

export const BELL: Species = {
  kind: 'bell',
  size: [18, 20],
  sits: 'middle',
  behaviour: thingBehaviour(bellChart, { liftRider }),
};

export const SAW: Species = {
  kind: 'saw',
  size: [18, 18],
  sits: 'middle',
  trackSpeed: SAW_SPEED,
  behaviour: thingBehaviour(sawChart, { liftRider }),
  update: shuttle,
};
