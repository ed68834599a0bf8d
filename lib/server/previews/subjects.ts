/** What a link to each kind of page says of itself. It is what a stranger may see, whoever asks. */

import { MASK } from '@/lib/api/boards';
import { describeChallenge } from '@/lib/api/challenge';
import type { Cup } from '@/lib/api/cups';
import type { PreviewWords, Wordings } from '@/lib/api/previews';
import { counted, formatResult } from '@/lib/engine/display';
import { Refusal } from '@/lib/engine/refusal';
import { GAME_IDS, loadGame } from '@/lib/games';
import { boardPage } from '../boards';
import { visibleCup } from '../cups/access';
import { dayOf } from '../cups/daily';
import { viewOf } from '../cups/view';
import { findKept, playableLevel } from '../levels/published';
import { listingFor } from '../levels/sources';
import { profileOf } from '../players/profile';
import { titledRun } from '../runs';
import { siteName } from '../settings';

export interface ShownLevel {
  readonly game: string;
  readonly id: string;
  readonly hash: string;
  /** A published level's look may change while its hash stays. */
  readonly revision?: number;
}

export interface Subject extends Omit<PreviewWords, 'site'> {
  /** Without the site's name. The hall has none. */
  readonly title?: string;
  readonly description: string;
  readonly levels: readonly ShownLevel[];
}

const ARCADE_ACCENT = '#ff5fa8';
const MOST_LEVELS = 5;

async function shown(game: string, id: string): Promise<ShownLevel[]> {
  try {
    const { name, hash } = await listingFor(game, id);
    // A masked title may be spelt out in the level too.
    return name === MASK ? [] : [{ game, id, hash, revision: (await findKept(id))?.revision }];
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

async function oneOfEachGame(): Promise<ShownLevel[]> {
  const levels = GAME_IDS.map(async (id) => shown(id, (await loadGame(id)).about.attractLevel));
  return (await Promise.all(levels)).flat();
}

type LevelParts = Pick<Subject, 'accent' | 'levels'> & { readonly gameTitle: string };

/** A level that cannot be shown gives way to one of its game's own. */
export async function levelParts(game: string, id: string): Promise<LevelParts> {
  const { accent, title, attractLevel } = (await loadGame(game)).about;
  const levels = await shown(game, id);
  return {
    accent,
    gameTitle: title,
    levels: levels.length > 0 ? levels : await shown(game, attractLevel),
  };
}

async function hall(): Promise<Subject> {
  return {
    description: 'A browser arcade where every score is a verified replay.',
    headline: ['Five games. No coins.'],
    caption: ['Play, race your friends, and make levels'],
    accent: ARCADE_ACCENT,
    levels: await oneOfEachGame(),
  };
}

async function level(game: string, id: string): Promise<Subject> {
  const { name, about } = await listingFor(game, id);
  const { gameTitle, ...parts } = await levelParts(game, id);
  return {
    ...parts,
    title: `${name} · ${gameTitle}`,
    description: about || `A level of ${gameTitle}.`,
    headline: [name, 'Play this level'],
    caption: [gameTitle],
  };
}

async function board(game: string, id: string): Promise<Subject> {
  const { name, terms } = await listingFor(game, id);
  const { gameTitle, ...parts } = await levelParts(game, id);
  const [top] = (await boardPage(game, id, { view: 'fair', limit: 1 })).entries;
  const record = top && `Record: ${formatResult(terms, top)}`;
  const caption = record ? [`${record} by ${top.name}`, record] : ['No record yet'];
  return {
    ...parts,
    title: `${name} leaderboard`,
    description: `${gameTitle}. ${caption[0]}.`,
    headline: [`${name} leaderboard`, 'Leaderboard'],
    caption,
  };
}

/** `headlines` gives the wordings for a name and a result. */
async function run(
  id: string,
  headlines: (name: string, result: string) => Wordings,
): Promise<Subject> {
  const { game, level: levelId, levelName, name, result, flag } = await titledRun(id, {});
  const { gameTitle, ...parts } = await levelParts(game, levelId);
  const place = levelName ? `${levelName} · ${gameTitle}` : gameTitle;
  const headline = headlines(name, result);
  return {
    ...parts,
    title: `${headline[0]} on ${levelName ?? gameTitle}`,
    description: `${place}. ${flag ? 'This run is flagged as copied or computed' : 'A run that the server has verified'}.`,
    headline,
    caption: flag ? ['A flagged run'] : [place, gameTitle],
  };
}

async function profile(asked: string): Promise<Subject> {
  const { name, points, rank, records } = await profileOf(asked, {});
  const standing = rank ? `#${rank} with ${counted(points, 'point')}` : 'No medals yet';
  const caption =
    records.length > 0 ? `${standing}, ${counted(records.length, 'record')}` : standing;
  return {
    ...(await hall()),
    title: name,
    description: `${caption}.`,
    headline: [name, 'A player'],
    caption: [caption],
  };
}

async function contest({ levels, total }: Cup, title: string, plain: string): Promise<Subject> {
  const known = levels.flatMap(({ game, id }) => (id === null ? [] : { game, id }));
  const pictured = known.slice(0, MOST_LEVELS).map(({ game, id }) => shown(game, id));
  const found = (await Promise.all(pictured)).flat();
  const size = counted(levels.length, 'level');
  const caption = total > 0 ? `${size}, ${counted(total, 'player')} so far` : size;
  return {
    title,
    description: `${caption}.`,
    headline: [title, plain],
    caption: [caption],
    accent: ARCADE_ACCENT,
    levels: found.length > 0 ? found : await oneOfEachGame(),
  };
}

async function day(date?: string): Promise<Subject> {
  const title = date ? `The daily of ${date}` : 'Today’s five';
  return contest(await dayOf({}, date, { limit: 1 }), title, 'The daily');
}

async function cup(id: string): Promise<Subject> {
  const found = await viewOf(await visibleCup(id, {}), {}, { limit: 1 });
  return contest(found, found.name, 'A cup');
}

async function room(): Promise<Subject> {
  return {
    ...(await hall()),
    title: 'Join the race',
    description: 'A live race. All that you need is a name.',
    headline: ['Join the race'],
    caption: ['Live, with just a name'],
  };
}

/** By the first segment of a page's path, and how many follow it. */
const SUBJECTS: Readonly<Record<string, (first: string, second: string) => Promise<Subject>>> = {
  '/0': hall,
  'play/2': level,
  'community/1': async (id) => level((await playableLevel(id)).game, id),
  'leaderboard/2': board,
  'replays/1': (id) => run(id, (name, result) => [`${name}’s ${result}`, `Replay: ${result}`]),
  'challenge/1': (id) =>
    run(id, (name, result) => [describeChallenge(name, result), describeChallenge(MASK, result)]),
  'players/1': profile,
  'daily/0': () => day(),
  'daily/1': day,
  'cups/1': cup,
  'race/1': room,
};

/** `page` is the decoded segments of a page's path. One that strangers cannot see is refused. */
export function subjectOf([kind = '', ...rest]: readonly string[]): Promise<Subject> {
  const describe = SUBJECTS[`${kind}/${rest.length}`];
  if (describe) return describe(rest[0] ?? '', rest[1] ?? '');
  return Promise.reject(new Refusal('unknown', 'That page has no preview'));
}

export const siteWordings = (): Wordings => [siteName(), 'Statecade'];
