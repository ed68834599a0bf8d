import { stillGoing, type ChartState } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import { newWorld, type Setup } from '@/lib/engine/world';
import { hero } from './hero';
import { updateMusic, music } from './music';
import { greetPeople } from '../entities/people';
import { gather } from '../entities/pickups';
import { updatePuzzles } from '../entities/puzzles';
import type { Dungeon } from '../level/dungeon';
import { moveItems } from '../items/use';
import { moveMonsters } from '../monsters';
import { HERO } from '../tuning';
import type { GiseldaWorld } from '../world';
import { dungeonStartOf, startingHero } from './areas';
import { moveShots, swingSword, touchMonsters } from './combat';
import { browse } from './menu';
import { stepOnStairs } from './stairs';
import { steer, takeExit } from './steering';
import { checkVictory } from './victory';

/** The music is an entity only so that it can have a chart. It has no size. */
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

export function startWorld(course: Course<Dungeon>, setup: Setup): GiseldaWorld {
  const opening = dungeonStartOf(course, setup, 0, 0);
  const body = { ...opening.entrance, ...startingHero(opening.dungeonMap.dungeon) };
  return newWorld(setup, {
    ...opening,
    hero: hero.create(body, 0, { lives: opening.realm.isQuest ? null : HERO.lives }),
    music: music.create(NOWHERE, 0),
  });
}

function collect(world: GiseldaWorld): void {
  if (hero.is(world.hero, 'flying')) return;
  const trophy = gather(world);
  if (!trophy) return;
  world.hero.trophy = trophy;
  world.hero.trophyTick = world.tick;
  hero.send(world.hero, 'foundTreasure', world);
}

function removeFinished(world: GiseldaWorld): void {
  world.monsters = stillGoing(world.monsters);
  world.shots = stillGoing(world.shots);
  world.bombs = stillGoing(world.bombs);
  world.arrows = stillGoing(world.arrows);
  world.flames = stillGoing(world.flames);
  world.pickups = stillGoing(world.pickups);
  world.doors = stillGoing(world.doors);
  world.blocks = stillGoing(world.blocks);
}

/** While the hero crosses, browses, dies or cheers, the area stands still. */
const PHASES: readonly ((world: GiseldaWorld) => void)[] = [
  takeExit,
  stepOnStairs,
  swingSword,
  moveItems,
  moveMonsters,
  checkVictory,
  moveShots,
  touchMonsters,
  collect,
  updatePuzzles,
  greetPeople,
];

export function step(world: GiseldaWorld): void {
  hero.wake(world.hero, world);
  if (hero.is(world.hero, 'browsing')) browse(world);
  else steer(world);
  let checked: ChartState | undefined;
  for (const phase of PHASES) {
    // A chart state is replaced whenever it changes, so the same one need not be asked twice.
    if (world.hero.chartState !== checked && hero.is(world.hero, 'busy')) break;
    checked = world.hero.chartState;
    phase(world);
  }
  removeFinished(world);
  updateMusic(world);
}
