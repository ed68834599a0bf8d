import type { Point } from '@/components/stage/viewport';
import { bottom, centreX, type Box } from '@/lib/engine/collision';
import { PIXEL } from '@/lib/games/pizza/tuning';

/** Where a body's sprite stands. */
export const pointOf = (box: Box): Point => ({ x: centreX(box) / PIXEL, y: bottom(box) / PIXEL });
