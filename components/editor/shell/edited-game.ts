import type { LoadedGame } from '@/components/games';
import type { Catalogue } from '@/lib/api/catalogue';

/** The game that an editor makes levels for. */
export interface EditedGame extends LoadedGame {
  readonly catalogue: Catalogue;
}
