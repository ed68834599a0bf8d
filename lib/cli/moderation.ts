/** What the moderation commands do. It is loaded late, with the database's drivers. */

import { QUEUES, type Action, type Case, type LogEntry, type Person } from '@/lib/api/moderation';
import { counted } from '@/lib/engine/display';
import { act, setRole } from '@/lib/server/moderation/actions';
import { logPage } from '@/lib/server/moderation/log';
import { findCases, queues } from '@/lib/server/moderation/queues';
import { closeDatabase, withDatabase } from '@/lib/server/storage/database';
import { Unavailable } from '@/lib/server/storage/faults';
import type { PlayerRow } from '@/lib/server/storage/schema';
import { databaseFailed } from './admin';
import type { Terminal } from './terminal';

const QUEUE_TITLES = { reports: 'Reported', masks: 'Masked', flags: 'Flagged' };

const notes = (...all: readonly (string | false | null | undefined)[]): string =>
  all.filter(Boolean).join(', ');

function personLine({ name, claimed, banned, device }: Person): string {
  const others = device?.aliases.filter((alias) => alias !== name) ?? [];
  return `    by ${notes(
    name,
    claimed ? 'claimed' : 'guest',
    banned && 'banned',
    device && `${device.banned ? 'banned ' : ''}device ${device.id}`,
    others.length > 0 && `also used by ${others.join(', ')}`,
  )}`;
}

function caseLines({ kind, id, text, mask, hidden, run, copyOf, people, reports }: Case): string[] {
  const facts = notes(
    kind === 'level' && text,
    kind === 'run' && run && `${run.game}/${run.level}, ${run.result}`,
    kind === 'run' && run?.flag && `flagged ${run.flag}${copyOf ? ` of ${copyOf}` : ''}`,
    mask && (mask === 'allowed' ? 'allowed' : 'masked'),
    hidden && 'hidden',
    reports.count > 0 && counted(reports.count, 'report'),
  );
  return [
    `  ${kind} ${id}  ${facts}`.trimEnd(),
    ...people.map(personLine),
    ...reports.reasons.map((reason) => `    reason: ${reason}`),
  ];
}

const entryLine = ({ id, createdAt, actor, summary, status }: LogEntry): string =>
  `${id}  ${createdAt}  ${actor ?? 'command line'}: ${summary}${status === 'undone' ? ' (undone)' : ''}`;

export class Moderation {
  private constructor(private readonly terminal: Terminal) {}

  static run(terminal: Terminal, job: (moderation: Moderation) => Promise<void>): Promise<void> {
    return job(new Moderation(terminal))
      .catch((error: unknown) => databaseFailed(error instanceof Unavailable ? error.cause : error))
      .finally(closeDatabase);
  }

  async showQueues(): Promise<void> {
    const waiting = await queues();
    const lines = QUEUES.flatMap((name) => [
      `${QUEUE_TITLES[name]}: ${waiting[name].total}`,
      ...waiting[name].cases.flatMap(caseLines),
    ]);
    this.terminal.answer(waiting, lines);
  }

  async find(text: string): Promise<void> {
    const cases = await findCases(text);
    this.terminal.answer(
      { cases },
      cases.length > 0 ? cases.flatMap(caseLines) : ['Nothing matches'],
    );
  }

  async act(action: Action): Promise<void> {
    const answer = await act(null, action);
    const { entry, recoveryCode } = answer;
    this.terminal.answer(answer, [
      entry.summary,
      ...(recoveryCode ? [recoveryCode] : []),
      ...(entry.status === 'undoable' ? [`To reverse it: statecade admin undo ${entry.id}`] : []),
    ]);
  }

  async setRole(name: string, role: PlayerRow['role']): Promise<void> {
    const entry = await setRole(name, role);
    this.terminal.answer({ entry }, [entry.summary]);
  }

  async showLog(before?: string): Promise<void> {
    const page = await withDatabase((db) => logPage(db, before));
    const lines = page.entries.map(entryLine);
    this.terminal.answer(page, lines.length > 0 ? lines : ['The log is empty']);
  }
}
