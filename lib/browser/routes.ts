export const ROUTES = {
  hall: '/',
  levels: (game: string): string => `/games/${game}`,
  play: (game: string, level: string): string => `/play/${game}/${level}`,
  demo: (game: string, level: string): string => `/play/${game}/${level}?demo`,
  leaderboard: '/leaderboard',
  board: (game: string, level: string): string => `/leaderboard/${game}/${level}`,
} as const;
