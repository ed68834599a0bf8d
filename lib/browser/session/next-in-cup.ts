import type { Cup } from '@/lib/api/cups';
import { ROUTES } from '@/lib/api/routes';
import { fetchCup } from '../network/cups';

/** The address of the first level that the player has not finished, looking on from the one at `after`. */
export function nextUnfinished({ id: cup, levels }: Cup, after = -1): string | undefined {
  const others = [...levels.slice(after + 1), ...levels.slice(0, Math.max(0, after))];
  const next = others.find(({ id, own }) => id !== null && own === null);
  return next?.id ? ROUTES.playInCup(next.game, next.id, cup) : undefined;
}

/** Where "Next level" leads in a cup: to a level that is still to do, or else to the standings. */
export async function addressAfter(cupId: string, game: string, level: string): Promise<string> {
  const cup = await fetchCup(cupId).catch(() => undefined);
  const place = cup?.levels.findIndex((each) => each.game === game && each.id === level);
  const isOver = cup?.state !== 'open' && place === (cup?.levels.length ?? 0) - 1;
  return (cup && !isOver && nextUnfinished(cup, place)) || ROUTES.cup(cupId);
}
