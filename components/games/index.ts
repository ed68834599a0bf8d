import type { Game } from '@/lib/engine/game';
import { quote, Refusal } from '@/lib/engine/refusal';
import type { GameView } from '@/components/stage/game-view';

/** Every game's view. Each is loaded only when asked for, so a page carries no other game's code. */
const VIEWS: Readonly<Record<string, () => Promise<GameView>>> = {
  pizza: async () => (await import('./pizza')).pizzaView,
  invaders: async () => (await import('./invaders')).invadersView,
  runner: async () => (await import('./runner')).runnerView,
  windows: async () => (await import('./windows')).windowsView,
  giselda: async () => (await import('./giselda')).giseldaView,
};

/** A game's rules together with its view. */
export interface LoadedGame {
  readonly game: Game;
  readonly view: GameView;
}

export async function loadGameWithView(id: string): Promise<LoadedGame> {
  const view = Object.hasOwn(VIEWS, id) ? await VIEWS[id]?.() : undefined;
  if (view) return { game: view.game, view };
  const known = Object.keys(VIEWS).join(', ');
  throw new Refusal('unknown', `There is no game ${quote(id)}; try ${known}`);
}
