import { FIELD, GROUND } from '@/lib/games/invaders/tuning';
import { raidText, stageText } from './battle';

/** The field's sides and the ground are the only walls. Ships may fly past the sides. */
export function bodiesInWalls({ cannon, invaders, shots }) {
  return [cannon, ...invaders, ...shots]
    .filter(({ x, y, width }) => x < 0 || x + width > FIELD.width || y < 0 || y >= GROUND)
    .map(({ breed, kind, x, y }) => `${breed?.name ?? kind ?? 'cannon'} at ${x}, ${y}`);
}

export const playerOf = (world) => world.cannon;

export const SCENARIOS = [
  { text: stageText('1'), inputs: 'fire idle fire' },
  { text: stageText('D'), inputs: 'idle*600', invincible: true },
  { text: stageText('D'), inputs: 'idle*600' },
  { text: stageText('P', { mothership: 2 }), inputs: 'idle*600', invincible: true },
  { text: raidText(['bonus: MSC', 'roll: MSC']), inputs: 'idle*3000', invincible: true },
  { text: raidText(['swap: CCCCCC']), inputs: 'idle*900', invincible: true },
];
