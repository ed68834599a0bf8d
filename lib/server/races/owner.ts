/** The rooms that this process owns. */

import { now } from '../clock';
import { Busy } from '../pacing';
import { withDatabase } from '../storage/database';
import { changeRooms, claimRoom, findRooms, isHeldElsewhere, LEASE_MS } from '../storage/rooms';
import type { RoomRow } from '../storage/schema';
import { referee } from './referee';
import { Room, type Announcement, type Message, type SavedRoom } from './room';

const MOST_ROOMS = 250;
/** Inputs are gathered for this long, so that a room of 32 does not send each racer 310 messages a second. */
const FLUSH_MS = 20;
/** An empty room leaves memory after this long. It is still in the database. */
const IDLE_MS = 60_000;

/** A message on its way to the owner of its room. */
export interface Letter {
  readonly code: string;
  readonly connection: string;
  readonly message: Message;
}

/** How a room reaches its connections. */
export interface Post {
  tell(code: string, connection: string | null, announcement: Announcement): void;
  /** Makes the room's connections on this process connect again, to find its new owner. */
  scatter(code: string): void;
}

/** While the database is away a room goes on in memory, and what failed is done again at the next change or beat. */
const ignore = (): undefined => undefined;

export class Owner {
  readonly id = crypto.randomUUID();
  private readonly rooms = new Map<string, { readonly room: Room; usedAt: number }>();
  private lastSave: Promise<unknown> = Promise.resolve();

  constructor(private readonly post: Post) {}

  roomOf(code: string): Room | undefined {
    return this.rooms.get(code)?.room;
  }

  /** The id of a room's owner, which is this process if it had none. Undefined if there is no such room. */
  async locate(code: string): Promise<string | undefined> {
    if (this.rooms.has(code)) return this.id;
    const row = await withDatabase(async (db) => {
      const [found] = await findRooms(db, [code]);
      if (!found || isHeldElsewhere(db, found, this.id)) return found;
      if (this.rooms.size < MOST_ROOMS) await claimRoom(db, found, this.id);
      else return 'full';
      return (await findRooms(db, [code]))[0];
    });
    if (row === 'full') throw new Busy(`The server is full, with ${MOST_ROOMS} rooms`);
    if (row?.owner === this.id && !this.rooms.has(code)) this.open(row);
    return row?.owner;
  }

  receive({ code, connection, message }: Letter): void {
    this.roomOf(code)?.receive(connection, message);
  }

  /** Call it more often than a lease lasts. It renews the leases, and lets go of idle and lost rooms. */
  async beat(): Promise<void> {
    for (const [code, held] of this.rooms) {
      held.room.sweep();
      if (held.room.connections.length > 0) held.usedAt = now();
      else if (now() - held.usedAt > IDLE_MS) await this.release([code]);
    }
    const codes = [...this.rooms.keys()];
    const kept = await this.change(codes, { held_until: now() + LEASE_MS });
    for (const code of codes) if (kept && !kept.includes(code)) this.shut(code);
  }

  /** Lets go of some rooms, or of all, so that another process can take them at once. */
  async release(codes: readonly string[] = [...this.rooms.keys()]): Promise<void> {
    for (const code of codes) {
      this.roomOf(code)?.flush();
      this.shut(code);
    }
    await this.lastSave;
    await this.change(codes, { held_until: now() });
  }

  private open({ code, saved }: RoomRow): void {
    let timer: NodeJS.Timeout | undefined;
    const flush = (): void => {
      timer = undefined;
      if (this.roomOf(code) === room) room.flush();
    };
    const room: Room = new Room(code, JSON.parse(saved) as SavedRoom, {
      now,
      referee,
      wake: () => void (timer ??= setTimeout(flush, FLUSH_MS)),
      tell: (connection, ...announcement) => this.post.tell(code, connection, announcement),
      save: (state) => {
        const change = { saved: JSON.stringify(state) };
        this.lastSave = this.lastSave.then(() => this.change([code], change));
      },
    });
    this.rooms.set(code, { room, usedAt: now() });
  }

  private shut(code: string): void {
    this.roomOf(code)?.stop();
    this.rooms.delete(code);
    this.post.scatter(code);
  }

  private async change(
    codes: readonly string[],
    change: Parameters<typeof changeRooms>[3],
  ): Promise<string[] | undefined> {
    if (codes.length === 0) return [];
    return withDatabase((db) => changeRooms(db, this.id, codes, change)).catch(ignore);
  }
}
