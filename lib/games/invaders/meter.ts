import { formatMeasure } from '@/lib/engine/display';
import type { Meter } from '@/lib/engine/meter';

export const meterFor = (): Meter => ({
  read: ({ score }) => score,
  describe: ({ score }) => formatMeasure('score', score),
});
