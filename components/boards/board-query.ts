import type { View } from '@/lib/api/boards';

/** What a board's page is asked to show. It is kept in the address. */
export interface BoardChoice {
  /** With `rules`, an earlier version of the level. */
  readonly hash?: string;
  readonly rules?: string;
  /** The id of a cup, for its own board of the level. */
  readonly cup?: string;
  readonly view: View;
  readonly period?: 'week';
  readonly near?: 'me';
  readonly search?: string;
  readonly cursor?: string;
}

/** The parameters of a choice, without the defaults. */
export function parametersOf({ view, ...rest }: BoardChoice): [name: string, value: string][] {
  const all = Object.entries<string | undefined>({
    ...rest,
    view: view === 'fair' ? undefined : view,
  });
  return all.flatMap(([name, value]) => (value ? [[name, value]] : []));
}

/** The address of the top of the same ranking, with some changes. */
export function addressOf(path: string, choice: BoardChoice, change: Partial<BoardChoice>): string {
  const top = { ...choice, cursor: undefined, near: undefined, search: undefined };
  const query = new URLSearchParams(parametersOf({ ...top, ...change })).toString();
  return query ? `${path}?${query}` : path;
}
