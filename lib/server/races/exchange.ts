/** Carries messages between this process's connections and their rooms, wherever those are owned. */

import type { Server, Socket } from 'socket.io';
import type { ClientEvents, ServerEvents } from '@/lib/api/races';
import { now } from '../clock';
import { withDatabase } from '../storage/database';
import { findRooms, LEASE_MS } from '../storage/rooms';
import { Owner, type Letter, type Post } from './owner';
import type { Announcement, Message } from './room';

interface ProcessEvents {
  letters(letters: readonly Letter[]): void;
  /** These connections, each with its room's code, are still open. */
  alive(connections: readonly (readonly [code: string, connection: string])[]): void;
}

export type RaceServer = Server<ClientEvents, ServerEvents, ProcessEvents>;
export type RaceSocket = Socket<ClientEvents, ServerEvents, ProcessEvents>;

interface Route {
  readonly socket: RaceSocket;
  readonly code: string;
  /** The id of the process that owned the room when the connection entered it. */
  readonly owner: string;
}

/** Letters for other processes are gathered for this long, since each NOTIFY is a transaction. */
const GATHER_MS = 5;
/** Keeps a list of connections short enough for one NOTIFY. */
const CONNECTIONS_A_NOTICE = 150;

/** The Socket.IO room of those of a room's connections that are not on its owner. */
const afar = (code: string): string => `${code} afar`;

export class Exchange implements Post {
  readonly owner = new Owner(this);
  private readonly routes = new Map<string, Route>();
  /** By room: its connections on other processes, and when each was last known to be open. */
  private readonly distant = new Map<string, Map<string, number>>();
  private outgoing: Letter[] = [];

  constructor(private readonly io: RaceServer) {
    io.on('letters', (letters) => {
      for (const letter of letters) {
        this.noteDistant(letter.code, letter.connection, letter.message.type !== 'exit');
        this.owner.receive(letter);
      }
    });
    io.on('alive', (connections) => {
      for (const [code, connection] of connections) {
        if (this.roomHas(code, connection)) this.noteDistant(code, connection, true);
        else if (this.owner.roomOf(code)) io.in(connection).disconnectSockets(true);
      }
    });
  }

  get size(): number {
    return this.routes.size;
  }

  connect(socket: RaceSocket, code: string, owner: string): void {
    this.routes.set(socket.id, { socket, code, owner });
    void socket.join(owner === this.owner.id ? code : afar(code));
    socket.on('disconnect', () => {
      this.send(socket, { type: 'exit' });
      this.routes.delete(socket.id);
    });
  }

  send({ id: connection }: RaceSocket, message: Message): void {
    const route = this.routes.get(connection);
    if (!route) return;
    const letter = { code: route.code, connection, message };
    if (route.owner === this.owner.id) return this.owner.receive(letter);
    if (this.outgoing.push(letter) > 1) return;
    setTimeout(() => this.io.serverSideEmit('letters', this.outgoing.splice(0)), GATHER_MS);
  }

  tell(code: string, connection: string | null, announcement: Announcement): void {
    const { io } = this;
    const isHere = connection === null || this.routes.has(connection);
    const isAfar = connection === null ? this.distant.get(code)?.size : !isHere;
    const [name, ...args] = announcement;
    if (isHere) io.local.to(connection ?? code).emit(name, ...args);
    if (isAfar) io.to(connection ?? afar(code)).emit(name, ...args);
    if (name !== 'dismissed' || connection === null) return;
    (isHere ? io.local : io).in(connection).disconnectSockets(true);
  }

  scatter(code: string): void {
    this.distant.delete(code);
    // Closing the transport, unlike a disconnection, makes the client connect again.
    for (const route of this.routes.values()) if (route.code === code) route.socket.conn.close();
  }

  /** Call it every few seconds. It is how each process notices that another has died. */
  async beat(): Promise<void> {
    for (const [code, connections] of this.distant) {
      for (const [connection, seenAt] of connections) {
        if (now() - seenAt < LEASE_MS) continue;
        connections.delete(connection);
        this.owner.receive({ code, connection, message: { type: 'exit' } });
      }
    }
    await this.owner.beat();
    const relayed = [...this.routes.values()].filter(({ owner }) => owner !== this.owner.id);
    if (relayed.length === 0) return;
    for (let first = 0; first < relayed.length; first += CONNECTIONS_A_NOTICE) {
      const some = relayed.slice(first, first + CONNECTIONS_A_NOTICE);
      this.io.serverSideEmit(
        'alive',
        some.map(({ code, socket }) => [code, socket.id] as const),
      );
    }
    const codes = [...new Set(relayed.map(({ code }) => code))];
    const rooms = await withDatabase((db) => findRooms(db, codes)).catch(() => []);
    for (const { socket, code, owner } of relayed) {
      const room = rooms.find((each) => each.code === code);
      if (room?.owner !== owner || room.held_until <= now()) socket.conn.close();
    }
  }

  private roomHas(code: string, connection: string): boolean {
    return this.owner.roomOf(code)?.connections.includes(connection) ?? false;
  }

  private noteDistant(code: string, connection: string, isOpen: boolean): void {
    if (!this.owner.roomOf(code)) return;
    const connections = this.distant.get(code) ?? new Map<string, number>();
    this.distant.set(code, connections);
    if (isOpen) connections.set(connection, now());
    else connections.delete(connection);
  }
}
