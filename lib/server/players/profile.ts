import { AWARDS, type Award } from '@/lib/api/awards';
import { POINTS, type Achievements, type Profile } from '@/lib/api/players';
import { LIMITS } from '@/lib/engine/limits';
import { quote, Refusal } from '@/lib/engine/refusal';
import { oneLine } from '@/lib/engine/text/plain';
import { GAME_IDS } from '@/lib/games';
import { isoTime } from '../clock';
import { topRuns } from '../boards';
import { toPublished } from '../community/view';
import { trophiesOf } from '../cups/trophies';
import { shownName } from '../moderation/masks';
import { toOffered } from '../runs';
import { withDatabase } from '../storage/database';
import { findNamed, isBanned, type Player } from '../storage/players';
import { ARCADE, pointsByLevel } from '../storage/points';
import { publicPublications, pageOf } from '../storage/publications';
import { latest, shownRuns } from '../storage/runs';
import type { Database } from '../storage/schema';
import type { Visitor } from '../visitor';
import { rankFor } from './rankings';

const LEVELS_SHOWN = 24;
const RUNS_SHOWN = 12;

/** `bests` are the points of each level on which the player has a medal. */
async function achievements(
  db: Database,
  game: string,
  bests: { points: number }[],
): Promise<Achievements> {
  const points = bests.reduce((sum, best) => sum + best.points, 0);
  const counts = AWARDS.map((award) => [
    award,
    bests.filter((best) => best.points === POINTS[award]).length,
  ]);
  return {
    points,
    rank: points > 0 ? await rankFor(db, game, points) : null,
    medals: Object.fromEntries(counts) as Record<Award, number>,
  };
}

async function visiblePlayer(db: Database, name: string): Promise<Player> {
  const player = await findNamed(db, oneLine(name.slice(0, 16 * LIMITS.nameLength)));
  if (player && !(await isBanned(db, player.id))) return player;
  throw new Refusal('unknown', `There is no player ${quote(name)}`);
}

export async function profileOf(name: string, visitor: Visitor): Promise<Profile> {
  const { player, levels, recent, ...standing } = await withDatabase(async (db) => {
    const player = await visiblePlayer(db, name);
    const bests = await pointsByLevel(db, player.id);
    const games: Record<string, Achievements> = {};
    for (const game of GAME_IDS) {
      games[game] = await achievements(
        db,
        game,
        bests.filter((best) => best.game === game),
      );
    }
    const made = publicPublications(db).where('player_id', '=', player.id);
    return {
      player,
      ...(await achievements(db, ARCADE, bests)),
      games,
      levels: (await pageOf(made, { limit: LEVELS_SHOWN })).rows,
      recent: await latest(shownRuns(db).where('player_id', '=', player.id), RUNS_SHOWN),
    };
  });
  const records = (await topRuns(GAME_IDS, 'fair')).filter((run) => run.player_id === player.id);
  const mine = player.id === visitor.player?.id;
  return {
    name: shownName(player),
    createdAt: isoTime(player.created_at),
    mine,
    ...standing,
    records: await toOffered(records, visitor),
    levels: levels.map((row) => toPublished(row, visitor)),
    recent: await toOffered(recent, visitor),
    trophies: await trophiesOf(player.id, mine),
  };
}
