export const ROUTES = {
  hall: '/',
  levels: (game: string): string => `/games/${game}`,
  play: (game: string, level: string): string => `/play/${game}/${level}`,
  demo: (game: string, level: string): string => `/play/${game}/${level}?demo`,
  mine: (game: string, saved: string): string => `/play/${game}/custom#my=${saved}`,
  editor: (game: string, saved?: string): string => `/editor/${game}${saved ? `#my=${saved}` : ''}`,
  leaderboard: '/leaderboard',
  board: (game: string, level: string): string => `/leaderboard/${game}/${level}`,
} as const;
