/** A room, in the one process that owns it: what its connections may ask, and what they are told. */

import { RACE_LIMITS } from '@/lib/api/races';
import type { Action, Dismissal, RaceLevel, RoomView, Seat, ServerEvents } from '@/lib/api/races';
import { Refusal } from '@/lib/engine/refusal';
import type { Author } from '../storage/schema';
import { Match, type SavedMatch, type Time } from './match';
import { Roster, type Member, type SavedRoster } from './roster';
import type { Referee } from './round';

export type SavedRoom = SavedMatch & SavedRoster;

/** What reaches a room from a connection, once its names and levels have been looked up. */
export type Message =
  | { readonly type: 'enter'; readonly device: string; readonly author: Author | null }
  | { readonly type: 'exit' }
  | { readonly type: 'join'; readonly author: Author }
  | { readonly type: 'setLevels'; readonly levels: readonly RaceLevel[] }
  | {
      readonly type: 'inputs';
      readonly round: number;
      readonly from: number;
      readonly text: string;
    }
  | Exclude<Action, { type: 'join' | 'setLevels' }>;

export type Announcement = {
  [Name in keyof ServerEvents]: [Name, ...Parameters<ServerEvents[Name]>];
}[keyof ServerEvents];

/** All that a room needs of the world. */
export interface Surroundings extends Time {
  /** Tells one connection, or with null all of the room's. */
  tell(connection: string | null, ...announcement: Announcement): void;
  /** Asks for `flush` to be called soon. */
  wake(): void;
  save(room: SavedRoom): void;
  readonly referee: Referee;
}

const FAREWELLS = {
  removed: 'The host has removed you from this room',
  replaced: 'You have joined this room in another tab or window',
  refused: `The room is full, with ${RACE_LIMITS.connections} racers and spectators`,
} satisfies Partial<Record<Dismissal, string>>;

export class Room {
  private readonly roster: Roster;
  private readonly match: Match;
  private revision = 0;
  /** As JSON: what was last told or stored, so that only a change is. */
  private readonly last = { view: '', saved: '', seats: new Map<string, string>() };
  /** Whether anything but inputs may have changed since the last flush. */
  private isStirred = true;

  constructor(
    readonly code: string,
    saved: SavedRoom,
    private readonly world: Surroundings,
  ) {
    this.roster = new Roster(saved, world.now);
    this.match = new Match(saved, this.roster, world, () => {
      this.isStirred = true;
      world.wake();
    });
  }

  get connections(): string[] {
    return [...this.roster.devices.keys()];
  }

  receive(connection: string, message: Message): void {
    if (message.type !== 'enter' && !this.roster.devices.has(connection)) return;
    const racer = this.roster.memberAt(connection);
    const entry = racer?.entry;
    try {
      this.take(connection, message, racer);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.world.tell(connection, 'refused', error.message);
    }
    if (message.type === 'inputs' && racer?.entry === entry) this.world.wake();
    else this.match.send('changed');
  }

  /** Call it every second or so. It stops waiting for those who have not come back. */
  sweep(): void {
    for (const member of this.roster.overdue) {
      this.match.round?.retire(member, 'left');
      if (member.points === 0 && member.entry === null) this.roster.drop(member);
    }
    this.match.send('changed');
  }

  /** Tells the connections what has changed since the last call. */
  flush(): void {
    if (this.isStirred) this.announce();
    const { round } = this.match;
    const news = round?.takeNews() ?? [];
    if (round && news.length > 0) this.world.tell(null, 'inputs', round.id, news);
  }

  stop(): void {
    this.match.stop();
  }

  private take(connection: string, message: Message, racer: Member | undefined): void {
    const { round } = this.match;
    switch (message.type) {
      case 'enter':
        return this.enter(connection, message.device, message.author);
      case 'exit':
        return this.forget(connection);
      case 'join':
        return this.join(connection, message.author);
      case 'catchUp':
        return this.catchUp(connection);
      case 'inputs':
        if (!racer || round?.id !== message.round) return;
        if (!round.hear(racer, message.from, message.text)) this.tellSeat(connection);
        return;
      case 'finish':
        if (!racer || round?.id !== message.round) return;
        if (round.heardOf(racer) < message.ticks) return this.tellSeat(connection);
        return void round
          .finish(racer)
          .then((hasWon) => this.match.send(hasWon ? 'racerWon' : 'changed'));
      case 'ready':
        if (racer && !round) racer.isReady = message.isReady;
        return;
      case 'giveUp':
        return void (racer && round?.stop(racer, 'gave-up').then(() => this.match.send('changed')));
      case 'leave':
        if (racer) round?.strike(racer);
        return racer && this.roster.drop(racer);
      default:
        if (this.roster.isHost(connection)) return this.takeFromHost(connection, message);
        throw new Refusal('forbidden', 'Only the host may do that');
    }
  }

  private takeFromHost(connection: string, message: Message): void {
    const { match, roster } = this;
    if (message.type === 'endRound') match.send('endAsked');
    if (message.type === 'start' && !match.round) {
      if (match.can('startAsked')) return match.send('startAsked');
      throw new Refusal(
        'forbidden',
        `A race needs ${RACE_LIMITS.fewestRacers} racers who are ready`,
      );
    }
    if (message.type === 'setLevels') {
      if (!match.can('levelsChanged')) throw new Refusal('forbidden', 'Finish this match first');
      match.levels = message.levels;
      for (const member of roster.members) member.isReady = false;
      match.send('levelsChanged');
    }
    const racer =
      message.type === 'remove' && roster.members.find(({ id }) => id === message.racer);
    if (!racer) return;
    match.round?.strike(racer);
    roster.remove(racer, connection);
    for (const [other, device] of roster.devices) {
      if (other === racer.connection || roster.isRemoved(device)) this.dismiss(other, 'removed');
    }
  }

  private enter(connection: string, device: string, author: Author | null): void {
    if (this.roster.isRemoved(device)) return this.dismiss(connection, 'removed');
    if (this.roster.devices.size >= RACE_LIMITS.connections)
      return this.dismiss(connection, 'refused');
    this.roster.devices.set(connection, device);
    this.world.tell(connection, 'room', this.view());
    this.catchUp(connection);
    if (author) this.join(connection, author);
  }

  private join(connection: string, author: Author): void {
    const replaced = this.roster.seat(connection, author);
    if (replaced !== null) this.dismiss(replaced, 'replaced');
  }

  private catchUp(connection: string): void {
    const { round } = this.match;
    if (round) this.world.tell(connection, 'inputs', round.id, round.everything);
  }

  private dismiss(connection: string, why: keyof typeof FAREWELLS): void {
    this.world.tell(connection, 'dismissed', why, FAREWELLS[why]);
    this.forget(connection);
  }

  private forget(connection: string): void {
    this.roster.disconnect(connection);
    this.last.seats.delete(connection);
  }

  private seatOf(connection: string): Pick<Seat, 'racer' | 'isHost'> {
    const racer = this.roster.memberAt(connection)?.id ?? null;
    return { racer, isHost: this.roster.isHost(connection) };
  }

  /** A racer answers it by sending whatever the room has not heard. */
  private tellSeat(connection: string): void {
    const { round } = this.match;
    const heard = round?.heardOf(this.roster.memberAt(connection)) ?? 0;
    this.world.tell(connection, 'seat', {
      ...this.seatOf(connection),
      round: round?.id ?? null,
      heard,
    });
  }

  private view(): RoomView {
    const { code, revision, roster } = this;
    const { phase, levels, next, round, wasInterrupted } = this.match;
    const { host, isOpenerHost } = roster;
    return {
      ...{ code, revision, phase, levels, next, wasInterrupted, isOpenerHost },
      round: round && { id: round.id, startsAt: round.startsAt, endsAt: round.endsAt },
      racers: roster.members.map((member) => {
        const { id, author, points, isReady, connection, entry } = member;
        const isAway = connection === null;
        return { id, name: author.name, points, isReady, isAway, isHost: member === host, entry };
      }),
    };
  }

  private announce(): void {
    const { last, world } = this;
    this.isStirred = false;
    if (JSON.stringify(this.view()) !== last.view) {
      this.revision++;
      const view = this.view();
      last.view = JSON.stringify(view);
      world.tell(null, 'room', view);
    }
    for (const connection of this.roster.devices.keys()) {
      const seat = JSON.stringify(this.seatOf(connection));
      if (seat !== last.seats.get(connection)) this.tellSeat(connection);
      last.seats.set(connection, seat);
    }
    const saved = { ...this.match.saved, ...this.roster.saved };
    if (JSON.stringify(saved) !== last.saved) world.save(saved);
    last.saved = JSON.stringify(saved);
  }
}
