import { createStore } from 'zustand/vanilla';
import { CUSTOM_ID } from '@/lib/api/level-source';
import { openText } from '@/lib/browser/levels/open-level';
import { Session } from '@/lib/browser/session/session';
import { rankedSeed, type Course, type Files } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { Hold } from '@/lib/engine/input';
import { makeReplay, type Replay } from '@/lib/engine/replay';

/** The author's own win, which is what a level needs to be published. */
export interface Proof {
  readonly course: Course;
  /** It carries the level. */
  readonly replay: Replay;
}

interface State {
  /** The run of test play, while there is one. */
  readonly session: Session | null;
  readonly proof: Proof | null;
}

/** Test play, and the win that it may leave behind. */
export class Playtest {
  readonly store = createStore<State>(() => ({ session: null, proof: null }));

  constructor(private readonly game: Game) {}

  get isPlaying(): boolean {
    return this.store.getState().session !== null;
  }

  /** With `demo` the level plays itself. Neither that nor an assisted win proves anything. */
  start(files: Files, demo?: readonly Hold[]): void {
    const { game } = this;
    const level = openText(game, CUSTOM_ID, { files });
    const { course } = level;
    const session = new Session(game, level, { demo });
    // It would otherwise go on from wherever the last playtest was left.
    session.restart();
    session.run.store.subscribe(({ world, recording }) => {
      if (world.outcome !== 'won' || session.isDemo || session.run.assist) return;
      const replay = makeReplay(game, CUSTOM_ID, course, rankedSeed(course), recording);
      this.store.setState({ proof: { course, replay: { ...replay, files } } });
    });
    this.store.setState({ session });
  }

  end(): void {
    this.store.setState({ session: null });
  }

  forgetProof(): void {
    this.store.setState({ proof: null });
  }
}
