import { createContext, use, type ReactNode } from 'react';

/** Draws over the entities, given how many of the world's units make a game pixel each way. */
export type Marker = (unit: { x: number; y: number }) => ReactNode;

/** Null while the X-ray is closed. */
export const XRayContext = createContext<Marker | null>(null);

/** Where a scene lets the X-ray draw: inside a `Layer`, in the space of the entities. */
export function XRaySlot({ unit, unitY = unit }: { unit: number; unitY?: number }): ReactNode {
  return use(XRayContext)?.({ x: unit, y: unitY });
}
