import type { Listing } from './catalogue';
import { dateOfDay } from './level-source';

const inStore = (saved: string, level?: number): string =>
  `#my=${saved}${level ? `&level=${level}` : ''}`;

/** What `?ghost=` takes, besides the id of a run on a hosted board or on this device. */
export const GHOSTS = { best: 'best', record: 'record', above: 'above' } as const;

export const ROUTES = {
  hall: '/',
  levels: (game: string): string => `/games/${game}`,
  play: (game: string, level: string): string => `/play/${game}/${level}`,
  demo: (game: string, level: string): string => `/play/${game}/${level}?demo`,
  /** Each ghost is a run's id, or one of `GHOSTS`. */
  against: (game: string, level: string, ...ghosts: readonly string[]): string =>
    `/play/${game}/${level}?${ghosts.map((ghost) => `ghost=${ghost}`).join('&')}`,
  challenge: (run: string): string => `/challenge/${run}`,
  /** The picture that a link to a page is shown with. */
  preview: (page: string): string => (page === '/' ? '/previews' : `/previews${page}`),
  embed: (game: string, level: string): string => `/embed/${game}/${level}`,
  /** `levels` are those to offer first, each as `<game>/<level>`. */
  newRace: (...levels: readonly string[]): string =>
    levels.length > 0 ? `/race?levels=${levels.join()}` : '/race',
  room: (code: string): string => `/race/${code}`,
  /** The replay of a run that this device keeps. */
  watch: (game: string, level: string, run: string): string =>
    `/play/${game}/${level}?watch=${run}`,
  /** `level` counts from 1 in a pack of several. */
  mine: (game: string, saved: string, level?: number): string =>
    `/play/${game}/custom${inStore(saved, level)}`,
  shared: (game: string, payload: string): string => `/play/${game}/custom#v1=${payload}`,
  editor: (game: string, saved?: string, level?: number): string =>
    `/editor/${game}${saved ? inStore(saved, level) : ''}`,
  newLevel: (game: string): string => `/editor/${game}#new`,
  /** The editor, on a copy of a level that has a board. */
  remix: (game: string, level: string): string => `/editor/${game}#copy=${level}`,
  /** The editor, on one's own published level, with its attempts. */
  revise: (game: string, level: string): string => `/editor/${game}#revise=${level}`,
  community: '/community',
  uncleared: '/community?show=uncleared',
  byAuthor: (name: string): string => `/community?author=${encodeURIComponent(name)}`,
  published: (level: string): string => `/community/${level}`,
  /** `revision` only keeps an earlier picture from being shown out of a cache. */
  thumbnail: (game: string, level: string, revision = 1): string =>
    `/thumbnails/${game}/${level}?revision=${revision}`,
  leaderboard: '/leaderboard',
  board: (game: string, level: string): string => `/leaderboard/${game}/${level}`,
  /** The board of one version of a level. */
  boardOf: (game: string, { id, hash, rules }: Listing): string =>
    `/leaderboard/${game}/${id}?hash=${hash}&rules=${rules}`,
  /** The overall ranking of one game, or of the arcade. */
  rankings: (game?: string, cursor?: string): string => {
    const query = [game && `game=${game}`, cursor && `cursor=${cursor}`].filter(Boolean).join('&');
    return query ? `/rankings?${query}` : '/rankings';
  },
  profile: (name: string): string => `/players/${encodeURIComponent(name)}`,
  daily: (date?: string): string => (date ? `/daily/${date}` : '/daily'),
  cups: '/cups',
  newCup: '/cups/new',
  /** A day's id leads to that day. */
  cup: (id: string): string => (id.startsWith('d-') ? `/daily/${dateOfDay(id)}` : `/cups/${id}`),
  invitation: (id: string, code: string): string => `/cups/${id}?code=${code}`,
  projector: (id: string): string => `/cups/${id}/projector`,
  playInCup: (game: string, level: string, cup: string): string =>
    `/play/${game}/${level}?cup=${cup}`,
  cupBoard: (game: string, level: string, cup: string): string =>
    `/leaderboard/${game}/${level}?cup=${cup}`,
  account: '/account',
  /** Offers to sign the device that opens it in. */
  deviceLink: (name: string, link: string): string =>
    `/account#${new URLSearchParams({ name, link })}`,
  admin: '/admin',
  charts: '/charts',
  settings: '/settings',
  /** Settings, with a button that goes back to the run that was left for it. */
  settingsFromRun: '/settings#from-run',
  offline: '/offline',
  replays: '/replays',
  replay: (id: string): string => `/replays/${id}`,
} as const;
