/** What the picture of a link is drawn from. Plain data, so that it can cross to a thread. */

import type { LevelText } from '@/lib/engine/course';

export const PREVIEW_SIZE = { width: 1200, height: 630 } as const;

/** Ways to put one line, best first. The first that the bundled fonts can draw is used. */
export type Wordings = readonly string[];

export interface PreviewWords {
  readonly site: Wordings;
  readonly headline: Wordings;
  readonly caption: Wordings;
  /** A CSS colour. */
  readonly accent: string;
}

export interface PicturedLevel {
  readonly game: string;
  /** Absent for a level too large to draw, whose game's title image is shown instead. */
  readonly text?: LevelText;
}

/** A level alone, for a card. */
export const THUMBNAIL_SIZE = { width: 480, height: 300 } as const;

export type Painting = PreviewCard | { readonly thumbnail: PicturedLevel };

export interface PreviewCard extends PreviewWords {
  readonly levels: readonly PicturedLevel[];
}
