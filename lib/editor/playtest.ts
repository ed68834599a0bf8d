import { createStore } from 'zustand/vanilla';
import { CUSTOM_ID } from '@/lib/api/level-source';
import { openText } from '@/lib/browser/levels/open-level';
import { Session } from '@/lib/browser/session/session';
import type { Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { Hold } from '@/lib/engine/input';
import type { Spot } from '@/lib/engine/trail';
import { followRun, type Trail } from './trail';

/** How much of the document lies before what is played. */
export interface Skipped {
  readonly levels: number;
  /** The waves of a level that has several in turn. */
  readonly waves?: number;
}

export interface TestPlan {
  readonly files: Files;
  readonly skipped: Skipped;
  /** Inputs that play instead of the maker. */
  readonly demo?: readonly Hold[];
  /** Whether the start has been moved, so that a win is not a win of the level. */
  readonly isPartial?: boolean;
}

interface State {
  /** The test that is being played. */
  readonly test: (TestPlan & { readonly session: Session }) | null;
  /** Of the last test, in the document's own levels and waves. */
  readonly trail: Trail | null;
}

function inDocument({ spots, setbacks }: Trail, { levels, waves = 0 }: Skipped): Trail {
  const moved = <At extends Spot>(spot: At): At => ({
    ...spot,
    level: spot.level + levels,
    area: spot.area && { ...spot.area, x: spot.area.x + waves },
  });
  return { spots: spots.map(moved), setbacks: setbacks.map(moved) };
}

/** Test play, and the trail that it leaves. Its wins go on this device's board of what was played. */
export class Playtest {
  readonly store = createStore<State>(() => ({ test: null, trail: null }));
  private lastTry = (): Trail | null => null;

  constructor(private readonly game: Game) {}

  get isPlaying(): boolean {
    return this.store.getState().test !== null;
  }

  start(plan: TestPlan): void {
    const { game } = this;
    const { files, demo } = plan;
    const session = new Session(game, openText(game, CUSTOM_ID, { files }), { demo });
    // It would otherwise go on from wherever the last test was left.
    session.restart();
    this.lastTry = followRun(game, session.run.store);
    this.store.setState({ test: { ...plan, session } });
  }

  end(): void {
    const { test, trail } = this.store.getState();
    if (!test) return;
    // A win whose ending is still playing counts.
    test.session.leave();
    const last = this.lastTry();
    this.store.setState({ test: null, trail: last ? inDocument(last, test.skipped) : trail });
  }

  forgetTrail(): void {
    this.store.setState({ trail: null });
  }
}
