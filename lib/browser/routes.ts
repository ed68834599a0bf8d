export const ROUTES = {
  hall: '/',
  levels: (game: string): string => `/games/${game}`,
  play: (game: string, level: string): string => `/play/${game}/${level}`,
  demo: (game: string, level: string): string => `/play/${game}/${level}?demo`,
  /** `ghost` is a run's id, or one of `GHOSTS`. */
  race: (game: string, level: string, ghost: string): string =>
    `/play/${game}/${level}?ghost=${ghost}`,
  /** The replay of a run that this device keeps. */
  watch: (game: string, level: string, run: string): string =>
    `/play/${game}/${level}?watch=${run}`,
  mine: (game: string, saved: string): string => `/play/${game}/custom#my=${saved}`,
  editor: (game: string, saved?: string): string => `/editor/${game}${saved ? `#my=${saved}` : ''}`,
  leaderboard: '/leaderboard',
  board: (game: string, level: string): string => `/leaderboard/${game}/${level}`,
  charts: '/charts',
  settings: '/settings',
  replays: '/replays',
  replay: (id: string): string => `/replays/${id}`,
} as const;
