import { lazy, type ComponentType } from 'react';

/** A part that is fetched when first shown. If the server is away then, the page goes on without it. */
export function optional<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
): ComponentType<Props> {
  return lazy(() => load().catch(() => ({ default: () => null }))) as ComponentType<Props>;
}
