/** Who is in a room, and who hosts it. */

import { RACE_LIMITS, type Entry } from '@/lib/api/races';
import { Refusal } from '@/lib/engine/refusal';
import { readAlike } from '../storage/name-keys';
import type { Author } from '../storage/schema';

/** For this long, someone whose connection has dropped is expected back. */
export const GRACE_MS = { start: 10_000, host: 15_000, racer: 30_000 };

/** What is stored of a racer. */
export interface SavedRacer {
  readonly id: number;
  readonly author: Author;
  points: number;
  entry: Entry | null;
}

export interface Member extends SavedRacer {
  isReady: boolean;
  /** Null while they are away. */
  connection: string | null;
  awaySince: number;
}

export interface SavedRoster {
  /** The device that opened the room. */
  readonly opener: string;
  readonly racers: readonly SavedRacer[];
  readonly lastId: number;
  /** The devices that the host has removed. */
  readonly removed: readonly string[];
}

const isSame = (a: Author, b: Author): boolean =>
  a.player_id === b.player_id &&
  (a.player_id !== null || (a.device === b.device && a.name === b.name));

export class Roster {
  members: Member[];
  /** Each connection's device. */
  readonly devices = new Map<string, string>();
  private readonly opener: string;
  private readonly removed: Set<string>;
  private lastId: number;
  private openerSeenAt: number;

  constructor(
    saved: SavedRoster,
    private readonly now: () => number,
  ) {
    const away = { isReady: false, connection: null, awaySince: now() };
    this.members = saved.racers.map((racer) => ({ ...racer, ...away }));
    this.opener = saved.opener;
    this.removed = new Set(saved.removed);
    this.lastId = saved.lastId;
    this.openerSeenAt = now();
  }

  get saved(): SavedRoster {
    const racers = this.members.map(({ id, author, points, entry }) => ({
      id,
      author,
      points,
      entry,
    }));
    return { opener: this.opener, racers, lastId: this.lastId, removed: [...this.removed] };
  }

  get present(): Member[] {
    return this.members.filter(({ connection }) => connection !== null);
  }

  /** Those whom a start waits for: everyone here, and anyone who may only be reloading. */
  get expected(): Member[] {
    return this.members.filter(
      ({ connection, awaySince }) => connection !== null || this.now() - awaySince < GRACE_MS.start,
    );
  }

  /** The opener is the host whenever they are here, and for a moment after they have gone. */
  get isOpenerHost(): boolean {
    const isHere = [...this.devices.values()].includes(this.opener);
    return isHere || this.now() - this.openerSeenAt < GRACE_MS.host;
  }

  /** The racer who hosts, unless the opener does so without racing. Else it is whoever joined first. */
  get host(): Member | undefined {
    if (!this.isOpenerHost) return this.present[0];
    return this.members.find(({ author }) => author.device === this.opener);
  }

  isHost(connection: string): boolean {
    if (this.isOpenerHost) return this.devices.get(connection) === this.opener;
    return this.host?.connection === connection;
  }

  isRemoved(device: string): boolean {
    return this.removed.has(device);
  }

  memberAt(connection: string): Member | undefined {
    return this.members.find((member) => member.connection === connection);
  }

  /** Gives a connection a racer's place, which may be its own from before. It answers with the connection that had it. */
  seat(connection: string, author: Author): string | null {
    if (this.memberAt(connection)) throw new Refusal('malformed', 'You have joined already');
    const known = this.members.find((member) => isSame(member.author, author));
    if (known) {
      const replaced = known.connection;
      known.connection = connection;
      return replaced;
    }
    if (this.members.some((member) => readAlike(member.author.name, author.name))) {
      throw new Refusal('taken', 'Someone in the room has that name');
    }
    if (this.members.length >= RACE_LIMITS.racers) {
      throw new Refusal('too-large', `The room is full, with ${RACE_LIMITS.racers} racers`);
    }
    const fresh = { points: 0, entry: null, isReady: false, awaySince: 0 };
    this.members.push({ id: ++this.lastId, author, connection, ...fresh });
    return null;
  }

  disconnect(connection: string): void {
    if (this.devices.get(connection) === this.opener) this.openerSeenAt = this.now();
    this.devices.delete(connection);
    const member = this.memberAt(connection);
    if (member) Object.assign(member, { connection: null, isReady: false, awaySince: this.now() });
  }

  drop(member: Member): void {
    this.members = this.members.filter((other) => other !== member);
  }

  /** Drops a racer, and keeps their device out, unless it is the opener's or the one that asks. */
  remove(member: Member, by: string): void {
    const { device } = member.author;
    if (device !== this.opener && device !== this.devices.get(by)) this.removed.add(device);
    this.drop(member);
  }

  /** Those who have been away for too long. */
  get overdue(): Member[] {
    return this.members.filter(
      ({ connection, awaySince }) =>
        connection === null && this.now() - awaySince >= GRACE_MS.racer,
    );
  }
}
