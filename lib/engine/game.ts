import type { Chart } from './chart';
import type { Checkpoints } from './checkpoint';
import type { Course } from './course';
import type { Input } from './input';
import type { LevelFormat, LevelInfo, Problem } from './level';
import type { RulesChange } from './versions';
import type { Setup, World } from './world';

/** How the site presents a game. Plain data, so that a server page can hand it to the browser. */
export interface About {
  readonly id: string;
  readonly title: string;
  /** For where there is no room for a long title. */
  readonly shortTitle?: string;
  readonly tagline: string;
  /** A CSS colour that is legible on the dark hall. */
  readonly accent: string;
  /** The id of the level that the game plays by itself in the hall. */
  readonly attractLevel: string;
  /** A campaign that is offered before the levels: its id, and what to call it and say of it. */
  readonly featured?: { readonly id: string; readonly name: string; readonly about: string };
  readonly howToPlay: readonly string[];
  /** The cues that mean that the player has died. */
  readonly deathCues: readonly string[];
  /** Whether another run's player can be drawn beside one's own, in a race. */
  readonly hasGhosts?: boolean;
  /**
   * For a game in which a player may take play back, for practice: what that is called, and the cue
   * that it goes back to. With no cue it goes back a few seconds.
   */
  readonly rewind?: { readonly label: string; readonly toCue?: string };
  /** What each of the game's badges is called and what it asks, by its id. */
  readonly badges?: Readonly<Record<string, { readonly name: string; readonly asks: string }>>;
  /** The worlds or chapters of its shipped levels, in order. */
  readonly groups: readonly Group[];
  readonly controls: readonly Control[];
}

export interface Group {
  readonly name: string;
  /** The number of its first level. It runs to the next group's. */
  readonly from: number;
  /** One line on what is new in it. */
  readonly about: string;
}

/** How far a stick leans, from -1 to 1 each way. */
export interface Tilt {
  readonly x: number;
  readonly y: number;
}

/** Something that a player can press: one of the game's buttons, or one way of steering. */
export interface Control {
  readonly button?: string;
  /** The control tilts a second stick, which moves `what`. The game's view turns the tilt into input. */
  readonly steer?: Tilt & { readonly what: string };
  readonly label: string;
  /** Physical keys, as in `KeyboardEvent.code`. */
  readonly keys: readonly string[];
  /** A gamepad's buttons, where the usual ones for a first and second action would not suit. */
  readonly pad?: readonly ('A' | 'B' | 'X' | 'Y' | 'L' | 'R')[];
}

/** What a board ranks by first. A tie goes to the fewest ticks, then to the earlier run. */
export type Measure = 'ticks' | 'jumps' | 'score';

/** How a course's runs are ranked and saved. */
export interface Terms {
  readonly measure: Measure;
  /** What a level's gold, silver and bronze marks are in. The default is `measure`. */
  readonly medalMeasure?: Measure;
  /** Whether a lost run stays off the board. */
  readonly mustWin: boolean;
  /** A long run is saved as it goes, and R costs a life in it instead of restarting. */
  readonly long: boolean;
  /** A lost run begins again by itself, with no Game over screen. */
  readonly restartsAtOnce?: boolean;
}

export interface Status {
  /** Null where attempts are not counted. */
  readonly lives: number | null;
  readonly jumps: number;
  /** Which of the course's levels is being played, from 0. */
  readonly levelIndex: number;
  /** The player's centre, in the level file's own units. */
  readonly player: { readonly x: number; readonly y: number; readonly state: string };
}

/** What the solver needs to know about a game. */
export interface Guide<W> {
  /** The default is best first. */
  readonly search?: 'beam' | 'survey';
  /** The inputs worth trying from a world. */
  moves(world: W): readonly Input[];
  /** Roughly the ticks still needed, plus penalties. `Infinity` abandons the world. */
  estimate(world: W, waypointsPassed: number): number;
  /** For a level whose author has marked out a route: how many waypoints are passed by now. */
  passWaypoints?(world: W, passedBefore: number): number;
  /** Worlds with the same key count as one. Keep it no coarser than one hold's movement. */
  key(world: W): string;
  /** A coarser key. The more often the search visits a place, the less it favours that place. */
  place(world: W): string;
  /** For a survey: more places, each telling of one part of the world, so that news of any part counts. */
  aspects?(world: W): readonly string[];
  /** For a survey: whether a route can break off here and go on later, as on firm ground. */
  isRestingPlace?(world: W): boolean;
  /** Whether the search may stop here, for a course that cannot be won. The default is winning. */
  isGoal?(world: W): boolean;
}

/** Extra goals of a level. A win earns them, whatever its rank. Each is an id in `About.badges`. */
export interface Badges<Level, W> {
  offeredBy(course: Course<Level>): readonly string[];
  earnedIn(world: W): readonly string[];
}

/** A warning about one of a course's levels. */
export interface Finding extends Problem {
  readonly levelIndex: number;
}

/** One object plays a game in the browser and verifies it on the server. */
export interface Game<Level extends LevelInfo = LevelInfo, W extends World = World> {
  readonly about: About;
  /** Each released change that alters the result of some run, oldest first. */
  readonly rulesChanges: readonly RulesChange<Level>[];
  /** Button names, in the order of their bits. */
  readonly buttons: readonly string[];
  readonly format: LevelFormat<Level>;
  /** The player's comes first. */
  readonly charts: readonly Chart[];
  terms(course: Course<Level>): Terms;
  start(course: Course<Level>, setup: Setup): W;
  /** Plays one tick in place. Call it through `advance`, which sets the tick and the input. */
  step(world: W): void;
  /** A world that continues identically and shares nothing that changes. */
  copy(world: W): W;
  /** For a game whose runs can be so long that to play one's inputs again would be a wait. */
  readonly checkpoints?: Checkpoints<W>;
  status(world: W): Status;
  /** For a game whose level is a map of areas: the place of the player's, with `y` growing southward. Waves lie in a row. */
  areaOf?(world: W): { readonly x: number; readonly y: number };
  readonly badges?: Badges<Level, W>;
  /** The buttons that do nothing in a course, which are then not shown. */
  unusedButtons?(course: Course<Level>): readonly string[];
  /** For a game whose win comes some ticks after the player's last deed, as after a tally. */
  isWinCertain?(world: W): boolean;
  /** How many entities a tick moves, for the limit on a replay's work. */
  population(world: W): number;
}

/** A game together with what it takes to search its levels. */
export interface SolvableGame<
  Level extends LevelInfo = LevelInfo,
  W extends World = World,
> extends Game<Level, W> {
  guide(course: Course<Level>): Guide<W>;
  /** Looks for the mistakes that take a search to find. Only `statecade check` calls it. */
  review?(course: Course<Level>): Finding[];
}
