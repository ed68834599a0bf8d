import { is, isDone, stillGoing, type ChartState } from '@/lib/engine/behaviour';
import type { Course } from '@/lib/engine/course';
import { award, newWorld, type Setup } from '@/lib/engine/world';
import { moveBoomerang, moveShots, swingSword, touchMonsters } from './combat';
import type { Dungeon } from '../format/dungeon';
import { hero } from '../entities/hero';
import { moveMonsters } from '../monsters';
import { updateMusic, music } from '../entities/music';
import { gather } from '../entities/pickups';
import { updatePuzzles } from '../entities/puzzles';
import { STARTING_HERO, dungeonStartOf } from './areas';
import { steer, takeExit } from './steering';
import { HEART, POINTS } from '../tuning';
import { isFlagged, type GiseldaWorld } from '../world';

/** The music is an entity only so that it can have a chart. It has no size. */
const NOWHERE = { x: 0, y: 0, width: 0, height: 0 };

export function startWorld(course: Course<Dungeon>, setup: Setup): GiseldaWorld {
  const base = newWorld(setup);
  const opening = dungeonStartOf(course, setup, 0, base.tick);
  return {
    ...base,
    ...opening,
    hero: hero.create({ ...opening.entrance, ...STARTING_HERO }, base.tick),
    music: music.create(NOWHERE, base.tick),
  };
}

function collect(world: GiseldaWorld): void {
  const trophy = gather(world);
  if (!trophy) return;
  world.hero.trophy = trophy;
  hero.send(world.hero, 'foundTreasure', world);
}

function checkVictory(world: GiseldaWorld): void {
  const { targets } = world.dungeonMap;
  if (targets.length === 0 || !world.monsters.some(isDone)) return;
  if (!targets.every((id) => isFlagged(world, { id }))) return;
  const hearts = Math.floor(world.hero.health / HEART);
  award(world, POINTS.dungeon + hearts * POINTS.heartLeft, world.hero);
  hero.send(world.hero, 'triumphed', world);
  if (world.levelIndex === world.course.levels.length - 1) world.outcome = 'won';
}

/** Whether the last dungeon's last target has had its final blow. */
export function isWinCertain(world: GiseldaWorld): boolean {
  const { dungeonMap, monsters, levelIndex, course } = world;
  const isBeaten = (id: number): boolean =>
    isFlagged(world, { id }) || monsters.some((each) => each.id === id && is(each, 'dying'));
  const isLast = levelIndex === course.levels.length - 1;
  return isLast && dungeonMap.targets.length > 0 && dungeonMap.targets.every(isBeaten);
}

function removeFinished(world: GiseldaWorld): void {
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
  checkVictory,
  moveShots,
  touchMonsters,
  collect,
  updatePuzzles,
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
  removeFinished(world);
  updateMusic(world);
}
