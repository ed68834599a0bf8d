import type { ComponentType, ReactElement } from 'react';
import type { Art } from './pixel-art';
import type { Sound, Tune } from '@/lib/browser/audio/score';
import type { Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import type { LevelInfo } from '@/lib/engine/level';
import type { World } from '@/lib/engine/world';

export interface Ending {
  readonly art: Art;
  readonly headline: string;
  readonly text: string;
}

/** How a game looks and sounds. A view reads the world and never advances it. */
export interface GameView<Level = LevelInfo, W extends World = World> {
  /** Its rules. They come with it, since loaded apart the two would each carry what they share. */
  readonly game: Game;
  /** The game and its HUD, from the run in `RunContext`. */
  readonly Scene: ComponentType;
  /** Settings of the game's own, shown beside it. */
  readonly Options?: ComponentType;
  /** The title image, which is also the cabinet's marquee. 240 x 96. */
  readonly title: Art;
  readonly titleTune: Tune;
  /** By the type of the cue. The cabinet plays `won` and `lost` at the end of a run. */
  readonly sounds: Readonly<Record<string, Sound>>;
  /** The headlines of the two end screens. */
  readonly verdicts: { readonly won: string; readonly lost: string };
  /** A picture for each of the game's badges, by its id. */
  readonly badgeArt?: Readonly<Record<string, Art>>;
  /** Loads the art and music that only some levels use. A run does not begin until they are here. */
  prepare?(course: Course<Level>): Promise<void>;
  /** An `<svg>` that fills a level's card. */
  thumbnail(course: Course<Level>): ReactElement;
  /** The music for this moment. It starts again when this gives another tune. */
  tune(world: W): Tune | null;
  /** What the interlude calls the map or wave that is beginning. */
  interludeText(world: W): string;
  /** A nudge toward the level's answer, which is offered to a player who is stuck. */
  hint?(world: W): string;
  /** What a finished run came to, beyond its result. Each is a few words, such as `Chain 4,200`. */
  summary?(world: W): readonly string[];
  /** How long the scene plays on before the results, where this run's end needs longer than usual. */
  outroMs?(world: W): number | undefined;
  /** The end of the story, when this victory is that. */
  ending?(world: W): Ending | null;
}
