/** A browser's connection to a room. */

import { io, type Socket } from 'socket.io-client';
import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';
import type { Action, ClientEvents, Handshake, RoomView } from '@/lib/api/races';
import type { Seat, ServerEvents } from '@/lib/api/races';
import type { VisitEvent } from '@/machines/races/visit';
import { Slot } from '../saves/slot';
import { RoundTapes } from './round-tapes';

export interface RoomState {
  readonly view: RoomView | null;
  readonly seat: Seat | null;
  /** Why the last action was not taken. */
  readonly problem: string | null;
}

/** Keeps a message far below the server's limit, however busy the hands. */
const TICKS_A_MESSAGE = 600;
const CLOCK_SAMPLES = 4;

export class RoomLink {
  readonly state = createStore<RoomState>(() => ({ view: null, seat: null, problem: null }));
  private readonly socket: Socket<ServerEvents, ClientEvents>;
  /** The name that this tab races under, so that a reload comes back as the same racer. */
  private readonly name: Slot<string | null>;
  private tapes = new RoundTapes(0);
  /** The server's clock less `performance.now()`. */
  private offset = Date.now() - performance.now();
  /** What the room has of the own run. Null while there is no seat to send it from. */
  private sent: { round: number | null; ticks: number; isFinished: boolean } | null = null;
  /** A room that another process has taken over counts its revisions afresh. */
  private revision = -1;

  constructor(code: string) {
    this.name = new Slot(`room:${code}`, v.nullable(v.string()), null, { forTab: true });
    this.socket = io({
      transports: ['websocket'],
      autoConnect: false,
      forceNew: true,
      reconnectionDelay: 300,
      reconnectionDelayMax: 2000,
      auth: (answer) => answer({ code, name: this.name.read() } satisfies Handshake),
    });
  }

  /** The server's time. */
  now(): number {
    return performance.now() + this.offset;
  }

  tapesOf(round: number): RoundTapes {
    if (this.tapes.round !== round) this.tapes = new RoundTapes(round);
    return this.tapes;
  }

  /** Connects, and keeps doing so until the returned function is called. */
  open(report: (event: VisitEvent) => void): () => void {
    const { socket, state } = this;
    let synced = Promise.resolve();
    socket.on('connect', () => {
      this.revision = -1;
      synced = this.syncClock().catch(() => undefined);
    });
    socket.on('room', (view) => {
      if (view.revision < this.revision) return;
      this.revision = view.revision;
      state.setState({ view });
      this.rememberName();
    });
    socket.on('seat', (seat) => {
      this.sent = { round: seat.round, ticks: seat.heard, isFinished: false };
      state.setState({ seat });
      this.rememberName();
      void synced.then(() => socket.connected && report({ type: 'seated' }));
    });
    socket.on('inputs', (round, stretches) => {
      if (round < this.tapes.round) return;
      if (!this.tapesOf(round).add(stretches)) socket.emit('action', { type: 'catchUp' });
    });
    socket.on('refused', (problem) => state.setState({ problem }));
    socket.on('dismissed', (why, message) => {
      if (why === 'removed') this.name.update(() => null);
      report({ type: 'dismissed', why, message });
      socket.disconnect();
    });
    socket.on('disconnect', (reason) => {
      this.sent = null;
      report({ type: 'dropped' });
      // The owner does this to a connection that it had given up for lost.
      if (reason === 'io server disconnect') socket.connect();
    });
    socket.connect();
    return () => void socket.removeAllListeners().disconnect();
  }

  /** An action that is taken while the connection is down would be stale when it arrived, so it is dropped. */
  act(action: Action): void {
    if (!this.socket.connected) return;
    if (action.type === 'leave') this.name.update(() => null);
    this.state.setState({ problem: null });
    this.socket.emit('action', action);
  }

  /** Sends whatever the room has not heard of the own run. */
  stream(round: number, racer: number, isFinished: boolean): void {
    if (!this.sent) return;
    if (this.sent.round !== round) this.sent = { round, ticks: 0, isFinished: false };
    const { sent, socket } = this;
    const tape = this.tapesOf(round).of(racer);
    while (sent.ticks < tape.length) {
      const end = Math.min(tape.length, sent.ticks + TICKS_A_MESSAGE);
      socket.emit('inputs', round, sent.ticks, tape.write(sent.ticks, end));
      sent.ticks = end;
    }
    if (!isFinished || sent.isFinished) return;
    sent.isFinished = true;
    socket.emit('action', { type: 'finish', round, ticks: tape.length });
  }

  private rememberName(): void {
    const { view, seat } = this.state.getState();
    const own = view?.racers.find(({ id }) => id === seat?.racer);
    if (own && own.name !== this.name.read()) this.name.update(() => own.name);
  }

  /** The quickest of a few round trips has the least room for error. */
  private async syncClock(): Promise<void> {
    let quickest = Infinity;
    for (let sample = 0; sample < CLOCK_SAMPLES; sample++) {
      const asked = performance.now();
      const serverTime = await this.socket.emitWithAck('clock');
      const trip = performance.now() - asked;
      if (trip < quickest) this.offset = serverTime - asked - trip / 2;
      quickest = Math.min(quickest, trip);
    }
  }
}
