/** A whole dungeon: its files, and the tasks that win it. */

import { pick, type RandomState } from '@/lib/engine/random';
import { WAYS } from '../level/space';
import { areaText } from './area';
import { furnish, type Stock, type Task } from './furnish';
import { planDungeon, type Chamber } from './plan';
import { EPITHETS, THEMES } from './themes';
import { beside, doorTiles, type Tile } from './tiles';

/** For each difficulty: the rooms beyond five, whether the boss is the item's own, and the hero's hearts. */
const SIZES = [
  { extra: 0, hasGreatBoss: false, hearts: 5 },
  { extra: 1, hasGreatBoss: false, hearts: 5 },
  { extra: 2, hasGreatBoss: false, hearts: 5 },
  { extra: 3, hasGreatBoss: false, hearts: 4 },
  { extra: 1, hasGreatBoss: true, hearts: 6 },
  { extra: 2, hasGreatBoss: true, hearts: 6 },
  { extra: 3, hasGreatBoss: true, hearts: 5 },
] as const;
const OGRE = 'O';

export interface Assembled {
  /** The lines of dungeon.txt before any area's, and after. */
  readonly header: readonly string[];
  readonly notes: readonly string[];
  readonly areas: Readonly<Record<string, string>>;
  readonly tasks: readonly Task[];
}

const nameOf = ({ north, east }: Chamber): string => `${north}-${east}`;

function everyChamber(chamber: Chamber): Chamber[] {
  return [chamber, ...chamber.next.flatMap(everyChamber)];
}

/** The same plan, moved so that no area's number is negative. */
function moved(chamber: Chamber, all: readonly Chamber[]): Chamber {
  return {
    ...chamber,
    north: chamber.north - Math.min(...all.map(({ north }) => north)),
    east: chamber.east - Math.min(...all.map(({ east }) => east)),
    next: chamber.next.map((each) => moved(each, all)),
  };
}

/** How the item opens a door of rubble or thorns. */
function breach({ heading: way }: Chamber, { theme }: Stock): Task {
  const at = beside(doorTiles(way)[0] as Tile, way, -1);
  const refuge = theme.item === 'bombs' ? beside(at, way, -3) : undefined;
  return { kind: 'use', at, way, tool: theme.item, refuge };
}

export function assemble(dice: RandomState, difficulty: number): Assembled {
  const { extra, hasGreatBoss, hearts } = SIZES[difficulty - 1] ?? SIZES[0];
  const theme = pick(dice, THEMES);
  const stock = { dice, theme, difficulty, boss: hasGreatBoss ? theme.boss : OGRE };
  let plan = planDungeon(dice, theme, extra);
  while (!plan) plan = planDungeon(dice, theme, extra);
  const start = moved(plan, everyChamber(plan));
  const [outerLook, innerLook] = [pick(dice, theme.looks), pick(dice, theme.looks)];
  const notes: string[] = [];
  const areas: Record<string, string> = {};
  const tasks: Task[] = [];

  function visit(chamber: Chamber, look: string): void {
    const { drawing, next } = chamber;
    const room = furnish(chamber, stock, chamber === start);
    const sign = chamber === start ? theme.about : drawing.sign;
    const worker = next.some(({ barrier }) => barrier === 'remote') && next.at(-2);
    areas[`${nameOf(chamber)}.txt`] = areaText(room, dice);
    notes.push(
      ...[
        '',
        `area:       ${nameOf(chamber)}`,
        `title:      The ${drawing.title}`,
        `look:       ${look}`,
      ],
      ...(sign ? [`sign1:      ${sign}`] : []),
      ...(drawing.isDark ? ['dark:       yes'] : []),
      ...(worker ? [`switches:   ${nameOf(worker)}`] : []),
    );
    tasks.push(...room.tasks);
    for (const each of next) {
      const isSide = each !== next.at(-1);
      if (each.barrier === 'item') tasks.push(room.trip ?? breach(each, stock));
      tasks.push({ kind: 'leave', way: each.heading });
      visit(each, isSide || chamber !== start ? look : innerLook);
      if (isSide) tasks.push({ kind: 'leave', way: WAYS[each.heading].opposite });
    }
  }
  visit(start, outerLook);

  const header = [
    `name:       The ${pick(dice, EPITHETS)} ${pick(dice, theme.places)}`,
    `about:      ${theme.about}`,
    `hearts:     ${hearts}`,
  ];
  return { header, notes, areas, tasks };
}
