import { escapeUnruly } from './text/plain';

export type RefusalCode =
  /** Not in the format that it claims. */
  | 'malformed'
  /** Names a game, level or run that does not exist. */
  | 'unknown'
  /** Names a rules version or a level hash that was never released. */
  | 'version'
  | 'too-large'
  /** Not the asker's to do. */
  | 'forbidden'
  /** Secret until its day or cup closes. */
  | 'sealed'
  /** Needs a signed-in player. */
  | 'signed-out'
  /** A recovery code or device link that is not that player's. */
  | 'wrong-code'
  /** A name that reads like a claimed one. */
  | 'taken'
  /** A sound run that no board takes: unfinished, assisted or on another seed. */
  | 'unqualified';

/** Bad input, with a message meant for the person who gave it. Any other error is our fault. */
export class Refusal extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
  ) {
    super(message);
    this.name = 'Refusal';
  }
}

/** Quotes someone's text for a message: kept short, with control characters made visible. */
export function quote(text: string): string {
  return escapeUnruly(JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text));
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
