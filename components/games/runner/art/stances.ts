import { sketch } from '@/components/stage/bitmap';
import type { Stance } from './rig';

const DRILL = [
  sketch('.rrr prrrR rryrR .rRRee ...eawe ....weae .....awe ......ea .......w'),
  sketch('.rrr prrrR rryrR .rRRwa ...weea ....eawe .....eea ......we .......e'),
] as const;

// prettier-ignore
/** The frames of each movement, which every character shares. A row is a frame. */
export const STANCES = {
  stand: [
    { afoot: true, hands: [[11, 10], [4, 10]], feet: [[9, 14], [5, 14]] },
    { afoot: true, hands: [[11, 11], [4, 11]], feet: [[9, 14], [5, 14]], lean: [0, 1], wag: 2 },
  ],
  run: [
    { afoot: true, hands: [[12, 8], [2, 9]], feet: [[2, 13], [11, 14]], lean: [1, 0], wag: 2 },
    { afoot: true, hands: [[11, 10], [4, 11]], feet: [[4, 12], [8, 14]], lean: [1, 1], wag: 1 },
    { afoot: true, hands: [[8, 10], [8, 9]], feet: [[9, 12], [5, 14]], lean: [1, -1], wag: 3 },
    { afoot: true, hands: [[3, 9], [11, 8]], feet: [[11, 14], [2, 13]], lean: [1, 0], wag: 2 },
    { afoot: true, hands: [[4, 11], [9, 10]], feet: [[8, 14], [4, 12]], lean: [1, 1], wag: 1 },
    { afoot: true, hands: [[10, 9], [5, 9]], feet: [[5, 14], [9, 12]], lean: [1, -1], wag: 3 },
  ],
  climb: [
    { view: 'back', hands: [[13, 2], [1, 8]], feet: [[9, 12], [5, 14]] },
    { view: 'back', hands: [[13, 5], [1, 5]], feet: [[9, 13], [5, 13]], wag: 2 },
    { view: 'back', hands: [[13, 8], [1, 2]], feet: [[9, 14], [5, 12]] },
    { view: 'back', hands: [[13, 5], [1, 5]], feet: [[9, 13], [5, 13]], wag: 2 },
  ],
  hang: [
    { hands: [[14, 1], [0, 1]], feet: [[7, 16], [3, 16]], lean: [0, 3] },
    { hands: [[12, 1], [2, 4]], feet: [[8, 17], [5, 17]], lean: [0, 3], wag: 2 },
    { hands: [[11, 1], [3, 1]], feet: [[11, 16], [7, 17]], lean: [0, 4], wag: 4 },
    { hands: [[15, 4], [2, 1]], feet: [[9, 17], [5, 17]], lean: [0, 3], wag: 2 },
  ],
  fall: [
    { view: 'startled', hands: [[14, 3], [0, 5]], feet: [[11, 13], [4, 14]], wag: -2 },
    { view: 'startled', hands: [[14, 5], [0, 3]], feet: [[10, 14], [3, 13]], wag: -1 },
  ],
  slump: [
    { view: 'startled', afoot: true, hands: [[12, 12], [3, 12]], feet: [[11, 14], [4, 14]], lean: [0, 2] },
    { view: 'startled', afoot: true, hands: [[12, 11], [3, 11]], feet: [[11, 14], [4, 14]], lean: [0, 1] },
  ],
  struggle: [
    { view: 'startled', hands: [[14, -1], [0, 1]], feet: [[10, 12], [4, 14]], lean: [-1, 0] },
    { view: 'startled', hands: [[14, 1], [0, -1]], feet: [[10, 14], [4, 12]], lean: [1, -1] },
  ],
  dig: [
    { hands: [[13, 8], [11, 9]], feet: [[9, 14], [3, 14]], lean: [2, 1], tool: [DRILL[0], 12, 8] },
    { hands: [[14, 9], [12, 10]], feet: [[9, 14], [3, 14]], lean: [2, 2], tool: [DRILL[1], 13, 10], wag: 2 },
  ],
  cheer: [
    { hands: [[13, 8], [1, 8]], feet: [[10, 14], [4, 14]], lean: [0, 1] },
    { hands: [[15, 0], [-1, 0]], feet: [[10, 11], [4, 11]], lean: [0, -2], wag: 3 },
    { hands: [[14, -2], [0, -2]], feet: [[11, 9], [3, 9]], lean: [0, -3], wag: 4 },
    { hands: [[15, 2], [-1, 2]], feet: [[9, 13], [5, 13]], lean: [0, -1] },
  ],
} as const satisfies Record<string, readonly Stance[]>;
