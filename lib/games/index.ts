import type { SolvableGame } from '@/lib/engine/game';
import { quote, Refusal } from '@/lib/engine/refusal';

/** Every game's rules, in the hall's order. Each is loaded only when asked for. */
const GAMES: Readonly<Record<string, () => Promise<SolvableGame>>> = {
  pizza: async () => (await import('./pizza')).pizza,
  invaders: async () => (await import('./invaders')).invaders,
  runner: async () => (await import('./runner')).runner,
  windows: async () => (await import('./windows')).windows,
  giselda: async () => (await import('./giselda')).giselda,
};

export const GAME_IDS: readonly string[] = Object.keys(GAMES);

export async function loadGame(id: string): Promise<SolvableGame> {
  const load = GAME_IDS.includes(id) ? GAMES[id] : undefined;
  if (load) return load();
  throw new Refusal('unknown', `There is no game ${quote(id)}; try ${GAME_IDS.join(', ')}`);
}
