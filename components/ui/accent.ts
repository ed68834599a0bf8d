import type { CSSProperties } from 'react';
import type { About } from '@/lib/engine/game';

/** The style that sets a game's accent colour on an element and all inside it. */
export function accentOf({ accent }: About): CSSProperties {
  return { '--accent': accent } as CSSProperties;
}
