import type { CSSProperties } from 'react';
import type { About } from '@/lib/engine/game';

/** The style that dresses everything inside an element in a game's colour. */
export function accentOf({ accent }: About): CSSProperties {
  return { '--accent': accent } as CSSProperties;
}
