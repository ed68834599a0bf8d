import { isDone, stillGoing, type ChartState } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import { award, newWorld, type Setup } from '@/lib/engine/world';
import { moveBoomerang, moveShots, swingSword, touchMonsters } from './combat';
import type { Dungeon } from '../format/dungeon';
import { hero } from '../entities/hero';
import { moveMonsters } from '../monsters';
import { conduct, music } from '../entities/music';
import { gather } from '../entities/pickups';
import { workPuzzles } from '../entities/puzzles';
import { KIT, openingOf } from './areas';
import { steer, takeExit } from './steering';
import { HEART, POINTS } from '../tuning';
import { isRecorded, type GiseldaWorld } from '../world';

/** The music is an entity for the sake of its chart, and takes up no room. */
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

export function startWorld(course: Course<Dungeon>, setup: Setup): GiseldaWorld {
  const base = newWorld(setup);
  const opening = openingOf(course, setup, 0, base.tick);
  return {
    ...base,
    ...opening,
    hero: hero.create({ ...opening.entrance, ...KIT }, base.tick),
    music: music.create(NOWHERE, base.tick),
  };
}

function collect(world: GiseldaWorld): void {
  const trophy = gather(world);
  if (!trophy) return;
  world.hero.trophy = trophy;
  hero.send(world.hero, 'foundTreasure', world);
}

function checkTriumph(world: GiseldaWorld): void {
  const { quarry } = world.atlas;
  if (quarry.length === 0 || !world.monsters.some(isDone)) return;
  if (!quarry.every((id) => isRecorded(world, { id }))) return;
  const hearts = Math.floor(world.hero.health / HEART);
  award(world, POINTS.dungeon + hearts * POINTS.heartLeft, world.hero);
  hero.send(world.hero, 'triumphed', world);
  if (world.stage === world.course.levels.length - 1) world.outcome = 'won';
}

function tidy(world: GiseldaWorld): void {
  world.monsters = stillGoing(world.monsters);
  world.shots = stillGoing(world.shots);
  world.pickups = stillGoing(world.pickups);
  world.doors = stillGoing(world.doors);
  world.blocks = stillGoing(world.blocks);
}

/** While the hero crosses, dies or cheers, the area stands still. */
const PHASES: readonly ((world: GiseldaWorld) => void)[] = [
  takeExit,
  swingSword,
  moveBoomerang,
  moveMonsters,
  checkTriumph,
  moveShots,
  touchMonsters,
  collect,
  workPuzzles,
];

export function step(world: GiseldaWorld): void {
  hero.wake(world.hero, world);
  steer(world);
  let checked: ChartState | undefined;
  for (const phase of PHASES) {
    // A chart state is replaced whenever it changes, so the same one need not be asked twice.
    if (world.hero.chartState !== checked && hero.is(world.hero, 'busy')) break;
    checked = world.hero.chartState;
    phase(world);
  }
  tidy(world);
  conduct(world);
}
