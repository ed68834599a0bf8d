/** The shortest list of moves from a position to the nearest errand. */

import TinyQueue from 'tinyqueue';
import type { Scene } from '../search/aims';
import { cached } from '../search/cache';
import type { Deed, Move } from '../search/deeds';
import type { Position } from '../search/layout';
import { arrivalAt, keyOfScene, type Model } from '../search/model';
import { settingOf, type Progress, type Setting } from '../search/setting';
import { offersReturn } from '../world/realm';
import type { Room } from '../world/room';

/** What each kind of move is reckoned to cost. The menu's return is a last resort. */
const COSTS = { within: 1, departure: 4, menu: 200 };
/** Past this many positions, there is taken to be no plan. */
const MOST_POSITIONS = 60_000;

export interface Plan {
  readonly cost: number;
  /** Any of these begins it. A move without aims is the menu's return. */
  readonly firstMoves: readonly Move[];
}

interface Node {
  readonly position: Position;
  readonly cost: number;
  /** The key of the scene that its first move led to. */
  readonly via: string;
}

/** Plans for one state of progress. */
export class Planner {
  private readonly settings = new Map<Room, Setting>();
  private readonly plans = new Map<string, Plan | null>();

  constructor(
    private readonly model: Model,
    private readonly progress: Progress,
    private readonly isErrand: (deed: Deed) => boolean,
    /** Each scene's moves without their aims, by its key. Planners share it. */
    private readonly links: Map<string, readonly Omit<Move, 'aims'>[]>,
  ) {}

  sceneAt(position: Position): Scene {
    const { room } = position;
    const setting = cached(this.settings, room, () =>
      settingOf(this.model.realm, room, this.progress),
    );
    return this.model.sceneAt(setting, position);
  }

  planFrom(scene: Scene): Plan | null {
    return cached(this.plans, keyOfScene(scene), () => this.search(scene));
  }

  private returnsFrom({ setting: { room, realm } }: Scene): Move[] {
    const place = offersReturn({ realm, dungeonMap: realm.mapOf(room) }) && realm.returnFrom(room);
    return place ? [{ aims: [], to: arrivalAt(place) }] : [];
  }

  private search(start: Scene): Plan | null {
    const isGoal = ({ deed }: Omit<Move, 'aims'>): boolean =>
      deed !== undefined && this.isErrand(deed);
    const moves = [...this.model.movesIn(start), ...this.returnsFrom(start)];
    if (moves.some(isGoal)) return { cost: COSTS.within, firstMoves: moves.filter(isGoal) };

    const costOf = ({ layout }: Position): number => (layout ? COSTS.within : COSTS.departure);
    const openings = moves.flatMap((move) => {
      const { to, aims } = move;
      if (!to) return [];
      return {
        move,
        position: to,
        cost: aims.length > 0 ? costOf(to) : COSTS.menu,
        via: keyOfScene(this.sceneAt(to)) + (aims.length > 0),
      };
    });
    const queue = new TinyQueue<Node>([...openings], (a, b) => a.cost - b.cost);
    const seen = new Set([keyOfScene(start)]);
    for (let node = queue.pop(); node && seen.size < MOST_POSITIONS; node = queue.pop()) {
      const { position, cost, via } = node;
      const scene = this.sceneAt(position);
      const key = keyOfScene(scene);
      if (seen.has(key)) continue;
      seen.add(key);
      const links = cached(
        this.links,
        key,
        () => this.model.movesIn(scene).map(({ to, deed }) => ({ to, deed })),
        4 * MOST_POSITIONS,
      );
      if (links.some(isGoal)) {
        const firstMoves = openings.filter((each) => each.via === via).map(({ move }) => move);
        return { cost: cost + COSTS.within, firstMoves };
      }
      for (const { to } of links)
        if (to) queue.push({ position: to, cost: cost + costOf(to), via });
    }
    return null;
  }
}
