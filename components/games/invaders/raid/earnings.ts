import type { Earnings } from '@/lib/games/invaders/world/raid';

const SOURCES: Readonly<Record<keyof Earnings, string>> = {
  targets: 'Targets',
  extras: 'Swoops, weapons',
  chain: 'Chain',
  sets: 'Sets',
  perfect: 'Perfect waves',
};

/** Where a raid's points came from. */
export const linesOf = (earned: Earnings): { label: string; points: number }[] =>
  Object.entries(SOURCES).map(([key, label]) => ({ label, points: earned[key as keyof Earnings] }));
