import type { Award } from '@/lib/api/awards';
import type { Day, Standing } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';

const SYMBOLS: Readonly<Record<Award, string>> = {
  author: '🏆',
  gold: '🥇',
  silver: '🥈',
  bronze: '🥉',
};
const FINISHED = '✅';
const NOT_FINISHED = '⬛';

/** A day's result for a chat. It has medals and a rank, and nothing of the levels, times or scores. */
export function shareText(
  day: Day,
  { rank, points }: Standing,
  site: { name: string; origin: string },
): string {
  const symbols = day.levels.map(({ own }) =>
    own ? (own.award ? SYMBOLS[own.award] : FINISHED) : NOT_FINISHED,
  );
  const streak = day.state === 'open' && day.streak > 1 ? ` · ${day.streak}-day streak` : '';
  return [
    `${site.name} daily, ${day.date}`,
    symbols.join(''),
    `#${rank} of ${day.total} · ${points} points${streak}`,
    site.origin + ROUTES.daily(day.date),
  ].join('\n');
}
