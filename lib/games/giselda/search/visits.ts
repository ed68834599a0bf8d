/** What can come of entering a room, found by trying every layout that the hero can bring about. */

import type { Room } from '../world/room';
import type { Scene } from './aims';
import { cached } from './cache';
import type { Deed } from './deeds';
import { placeOf } from './footing';
import type { Layout, Position } from './layout';
import { keyOfScene, type Model } from './model';
import type { Setting } from './setting';

/** The most layouts that are tried, in one visit to a room and in all. */
const MOST_LAYOUTS = { visit: 40_000, all: 200_000 };

export interface Visit {
  readonly deeds: readonly Deed[];
  readonly departures: readonly Position[];
}

export const keyOfArrival = ({ room, place, isSwapped }: Position): string =>
  `${room.id} ${place} ${isSwapped}`;

const countMoved = ({ blocks }: Layout, first: Layout): number =>
  blocks.filter(({ box }, index) => placeOf(box) !== placeOf(first.blocks[index]?.box ?? box))
    .length;

export class Visits {
  /** The rooms in which there were too many layouts to try them all. */
  readonly unfinished = new Set<Room>();
  private readonly byScene = new Map<string, Visit>();
  private readonly byArrival = new Map<string, Visit>();
  private layoutsLeft = MOST_LAYOUTS.all;

  constructor(private readonly model: Model) {}

  to(setting: Setting, arrival: Position): Visit {
    return cached(this.byArrival, `${setting.key} ${keyOfArrival(arrival)}`, () => {
      const first = this.model.sceneAt(setting, arrival);
      return cached(this.byScene, keyOfScene(first), () => this.tryLayouts(first, arrival));
    });
  }

  /** How many deeds and departures there can be at most: those of the room without its blocks, and each block in each plate. */
  private mostFrom({ setting, layout }: Scene, arrival: Position): number {
    if (layout.blocks.length === 0) return Infinity;
    const cleared = { ...arrival, layout: { ...layout, blocks: [] } };
    const { deeds, departures } = this.tryLayouts(this.model.sceneAt(setting, cleared), cleared);
    const plates = setting.fixtures.filter(({ kind }) => kind === 'plate');
    return deeds.length + departures.length + plates.length * layout.blocks.length;
  }

  /** Layouts in which fewer blocks have moved come first, since they often show all that there is. */
  private tryLayouts(first: Scene, arrival: Position): Visit {
    const { setting } = first;
    const most = this.mostFrom(first, arrival);
    const deeds = new Map<string, Deed>();
    const departures = new Map<string, Position>();
    const seen = new Set([keyOfScene(first)]);
    const waiting: Position[][] = [[arrival], ...first.layout.blocks.map(() => [])];
    const next = (): Position | undefined => waiting.find(({ length }) => length > 0)?.pop();

    for (
      let position = next();
      position && deeds.size + departures.size < most;
      position = next()
    ) {
      if (seen.size > MOST_LAYOUTS.visit || this.layoutsLeft-- <= 0) {
        this.unfinished.add(setting.room);
        break;
      }
      for (const { deed, to } of this.model.movesIn(this.model.sceneAt(setting, position))) {
        if (deed) deeds.set(`${deed.id} ${deed.block?.id}`, deed);
        else if (to?.layout) {
          const key = keyOfScene({ setting, layout: to.layout, region: to.place });
          if (!seen.has(key)) waiting[countMoved(to.layout, first.layout)]?.push(to);
          seen.add(key);
        } else if (to) departures.set(keyOfArrival(to), to);
      }
    }
    return { deeds: [...deeds.values()], departures: [...departures.values()] };
  }
}
