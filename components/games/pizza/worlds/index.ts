/** Each world's art and each tune is a script of its own, so a map loads only what it uses. */

import { onDemand } from '@/components/stage/on-demand';
import type { Tune } from '@/lib/browser/audio/score';
import type { Theme, TuneName } from '@/lib/games/pizza/level/assets';
import type { PizzaMap } from '@/lib/games/pizza/level/map';
import { HOME_WORLDS, type WorldArt } from './world-art';

export const WORLDS = onDemand<Theme, WorldArt>({
  town: async () => (await import('./town')).TOWN,
  caves: async () => (await import('./caves')).CAVES,
  castle: async () => (await import('./castle')).CASTLE,
  harbour: async () => (await import('./harbour')).HARBOUR,
  summit: async () => (await import('./summit')).SUMMIT,
  factory: async () => (await import('./factory')).FACTORY,
});

export const TUNES = onDemand<TuneName, Tune>({
  town: async () => (await import('../audio/tunes/town')).TUNE,
  caves: async () => (await import('../audio/tunes/caves')).TUNE,
  castle: async () => (await import('../audio/tunes/castle')).TUNE,
  harbour: async () => (await import('../audio/tunes/harbour')).TUNE,
  summit: async () => (await import('../audio/tunes/summit')).TUNE,
  factory: async () => (await import('../audio/tunes/factory')).TUNE,
  king: async () => (await import('../audio/tunes/king')).TUNE,
  showdown: async () => (await import('../audio/tunes/showdown')).TUNE,
});

/** A world's art, which must have been loaded. */
export function artOfWorld(theme: Theme): WorldArt {
  const art = WORLDS.peek(theme);
  if (!art) throw new Error(`The art of the ${theme} has not been loaded`);
  return art;
}

const HOMES: Readonly<Record<string, Theme | undefined>> = HOME_WORLDS;

/** The art of the world that a kind of thing belongs to, if it belongs to one. */
export function homeArtOf(kind: string): WorldArt | undefined {
  const home = HOMES[kind];
  return home && artOfWorld(home);
}

/** The worlds whose tiles, scenery or things a map shows. */
export function worldsOf({ tileset, background, legend }: PizzaMap): Theme[] {
  return [tileset, background, ...[...legend.values()].flatMap(({ kind }) => HOMES[kind] ?? [])];
}

/** Loads all that it takes to show some maps and to play their music. */
export async function loadMaps(maps: readonly PizzaMap[]): Promise<void> {
  const tunes = maps.map(({ music }) => TUNES.load(music));
  await Promise.all([...maps.flatMap(worldsOf).map(WORLDS.load), ...tunes]);
}
