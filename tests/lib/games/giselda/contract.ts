import { touches } from '@/lib/engine/collision';
import { obstaclesOf } from '@/lib/games/giselda/monsters/steering';
import { dungeon, room, stateOf } from './tiny';

export function bodiesInWalls(world) {
  const { hero, monsters, ground } = world;
  return [
    // The grapple carries him over water.
    ...(touches(ground.hero, hero) && stateOf(hero) !== 'flying' ? [hero] : []),
    ...monsters.filter((monster) => touches(obstaclesOf(monster, world), monster)),
  ].map((body) => `${body.kind ?? 'hero'} ${stateOf(body)} at ${body.x}, ${body.y}`);
}

const again = (inputs, times) => Array(times).fill(inputs).join(' ');

export const playerOf = (world) => world.hero;

export const SCENARIOS = [
  ...[...'JVUABMNT'].flatMap((symbol) =>
    [
      'idle*900',
      `right*6 idle*60 ${again('item idle*30', 30)}`,
      `right*6 ${again('attack idle*20', 60)}`,
    ].map((inputs) => ({
      text: room(`....... cb..${symbol}.. .......`),
      inputs,
      invincible: true,
    })),
  ),
  // A knight that has walked past, hit in the back.
  {
    text: room('.c. .b. .N. ... ... ... ...'),
    inputs: 'down*6 idle*52 item idle*60 down*20 attack idle*30',
    invincible: true,
  },
  ...[...'RFCW'].map((symbol) => ({
    text: room(`....... c...${symbol}.. .......`),
    inputs: 'idle*900',
    invincible: true,
  })),
  { text: room('c-x'), inputs: 'right*40 attack idle*20 menu idle down idle attack idle*40' },
  { text: room('c/'), inputs: again('right+attack idle*30', 2) },
  {
    text: dungeon({ '0-0': 'wwwwww wcbzwJ wwwwww' }, 'area: 0-0\nprices: boomerang 1'),
    inputs: 'right*20',
  },
  { text: room('c.J'), inputs: again('retry idle*90', 3) },
  // Some of these leave a drop, which is left to fade.
  { text: room('c~~JJJJJJJJ'), inputs: `right ${again('attack idle*40', 40)} idle*600` },
];
