import type { LevelInfo } from '@/lib/engine/level';
import { CRATE, EXIT, HAND, PLAYER, WINDOW } from '../tuning';

/** A centre, in level pixels, y downward. */
export interface Placed {
  readonly x: number;
  readonly y: number;
}

export interface Sized extends Placed {
  readonly width: number;
  readonly height: number;
}

/** A switch works the gates of its own channel. */
export const CHANNELS = ['circle', 'triangle', 'square', 'diamond'] as const;
export type Channel = (typeof CHANNELS)[number];

export const SCENES = [
  'meadow',
  'mountains',
  'rooftops',
  'kitchen',
  'stadium',
  'hive',
  'garden',
  'arcade',
  'cellar',
  'sky',
  'coast',
  'crash',
  'corkboard',
  'warehouse',
  'blueprint',
  'circuit',
  'space',
] as const;
export type SceneName = (typeof SCENES)[number];

export const WAYS = [
  'left',
  'right',
  'up',
  'down',
  'up-left',
  'up-right',
  'down-left',
  'down-right',
] as const;
export type Way = (typeof WAYS)[number];

/** What is pinned stays put on the desk, so it goes through the level as the window moves. */
interface Pinnable {
  readonly pinned: boolean;
}

export type Element =
  | (Sized & { readonly kind: 'box'; readonly sticky: boolean })
  /** A solid that neither launches nor holds the player. */
  | (Sized & Pinnable & { readonly kind: 'wall' })
  | (Sized & Pinnable & { readonly kind: 'spikes' })
  | (Placed & { readonly kind: 'crate' })
  /** One that will `latch` stays down once it is pressed. */
  | (Sized & { readonly kind: 'switch'; readonly channel: Channel; readonly latch: boolean })
  /** It opens while all its switches are down. One that starts `open` shuts instead. */
  | (Sized & { readonly kind: 'gate'; readonly channel: Channel; readonly open: boolean })
  /** A second window, pinned to the desk. Whatever of the level it covers is not there. */
  | (Sized & { readonly kind: 'popUp'; readonly title: string })
  /** Makes the window's edges solid. The window shares its top left corner, and shrinks to its size. */
  | (Sized & { readonly kind: 'frame' })
  /** Wrapped to its box. `size` is in points. */
  | (Sized & { readonly kind: 'text'; readonly content: string; readonly size: number })
  /** Stretched to fill its box. `image` is a key of the level's `images`, or names nothing. */
  | (Sized & { readonly kind: 'image'; readonly image: string })
  /** One of the game's own backdrops, stretched to fill its box. */
  | (Sized & { readonly kind: 'scene'; readonly scene: SceneName })
  /** A ghost hand that shows a drag, of the window or of its corner. */
  | (Placed & { readonly kind: 'hand'; readonly way: Way; readonly resize: boolean })
  | (Placed & { readonly kind: 'spawn' })
  | (Placed & Pinnable & { readonly kind: 'exit' });

export type Kind = Element['kind'];
export type ElementOf<K extends Kind> = Extract<Element, { kind: K }>;

export const ofKind = <K extends Kind>(elements: readonly Element[], wanted: K): ElementOf<K>[] =>
  elements.filter((element): element is ElementOf<K> => element.kind === wanted);

/** Whether an element is only looked at. */
export const isDecoration = ({ kind }: Element): boolean =>
  kind === 'text' || kind === 'image' || kind === 'scene' || kind === 'hand';

export const isPinned = (element: Element): boolean =>
  element.kind === 'popUp' || ('pinned' in element && element.pinned);

/** Whether an element has a part in play that boxes, a spawn and an exit that moves with them do not. */
export const isMechanism = (element: Element): boolean =>
  isPinned(element) || !(isDecoration(element) || ['box', 'spawn', 'exit'].includes(element.kind));

export const isPuzzle = ({ elements }: Level): boolean => elements.some(isMechanism);

export const COLOURS = ['background', 'foreground', 'sticky', 'player', 'fontColor'] as const;
/** Each is `#rrggbb`. */
export type Style = Readonly<Record<(typeof COLOURS)[number], string>>;

export const DEFAULT_STYLE: Style = {
  background: '#ffffff',
  foreground: '#000000',
  sticky: '#cccccc',
  player: '#ff0000',
  fontColor: '#000000',
};

export const ZOOM_RANGE = [0.25, 4] as const;

export interface Level extends LevelInfo {
  /** The fewest jumps known. It is also the gold mark. */
  readonly par: number | null;
  /** Offered after several failed tries, or empty. */
  readonly hint: string;
  readonly style: Style;
  /** Desk pixels to a level pixel. */
  readonly zoom: number;
  /** Drawn in order. A level that was read without errors has one spawn and one exit. */
  readonly elements: readonly Element[];
  /** By id: `data:` URLs of PNG, JPEG, GIF or WebP. */
  readonly images: ReadonlyMap<string, string>;
}

export function marksFor(par: number | null): LevelInfo['marks'] {
  return par === null ? null : [par, par + 1, par + 3];
}

const SIZES = { spawn: PLAYER, exit: EXIT, crate: CRATE, hand: HAND };

/** An element's extent. The spawn is as large as the player, and the exit as its door. */
export function sizeOf(element: Element): Sized {
  if ('width' in element) return element;
  return { x: element.x, y: element.y, ...SIZES[element.kind] };
}

export interface Bounds {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boundsOf(elements: readonly Element[]): Bounds {
  let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
  for (const { x, y, width, height } of elements.map(sizeOf)) {
    left = Math.min(left, x - width / 2);
    top = Math.min(top, y - height / 2);
    right = Math.max(right, x + width / 2);
    bottom = Math.max(bottom, y + height / 2);
  }
  return elements.length > 0
    ? { left, top, right, bottom }
    : { left: 0, top: 0, right: 0, bottom: 0 };
}

/** Whether an element is a picture that lies behind the whole of a level with these bounds. */
export function isBackdrop(element: Element, { left, top, right, bottom }: Bounds): boolean {
  if (element.kind !== 'image' && element.kind !== 'scene') return false;
  return element.width >= right - left && element.height >= bottom - top;
}

/** What the window shows at its full size, in a level that has a frame. Such a level never scrolls. */
export function framedView({ elements, zoom }: Level): Bounds | undefined {
  const frames = ofKind(elements, 'frame');
  if (frames.length === 0) return undefined;
  const { left, top } = boundsOf(frames);
  return { left, top, right: left + WINDOW.width / zoom, bottom: top + WINDOW.height / zoom };
}
