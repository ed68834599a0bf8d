import type { ReactElement } from 'react';
import { Banner } from '@/components/cabinet/Banner';
import { describeLead } from '@/components/cabinet/rivals/Order';
import type { Racer } from '@/lib/api/races';
import { ordinal } from '@/lib/engine/display';
import styles from './Round.module.css';
import type { RoundProps } from './room-props';
import { describeEntry, MISSES, RECONNECTING } from './wording';

const COUNT_FROM = 3;
const GO_MS = 500;
/** The time that is left is shown from here down. The last call is never longer. */
const WARNING_MS = 180_000;

/** What a list says beside a racer's name. A gap is to the racer `beside`. */
export function noteOn(
  racer: Racer,
  beside: Racer | undefined,
  { live, level }: RoundProps,
): string {
  const result = racer.entry && describeEntry(racer.entry, level);
  if (result) return result;
  if (racer.isAway) return 'away';
  const hasGap = beside && beside !== racer;
  return live.describe(racer.id) ?? (hasGap ? describeLead(live.lead(racer.id, beside.id)) : '');
}

export function Countdown({ round, now, level }: RoundProps): ReactElement | null {
  const count = Math.ceil((round.startsAt - now) / 1000);
  if (now > round.startsAt + GO_MS) return null;
  if (count <= 0) return <Banner text="Go!" atEdge />;
  return <Banner text={count > COUNT_FROM ? level.name : String(count)} />;
}

function ownNews({ own, level }: RoundProps): string | undefined {
  if (!own) return undefined;
  const { entry } = own;
  if (!entry) return 'This level began without you. You are in from the next.';
  if (entry.state === 'verifying') return 'Finished! Verifying your run…';
  if (entry.state === 'unplaced') return MISSES[entry.miss][1];
  if (entry.state !== 'placed') return undefined;
  // Those who are still playing may already have more.
  if (level.wonBy === 'score') return `You scored ${describeEntry(entry, level)}.`;
  return `You are ${ordinal(entry.place)}, with ${describeEntry(entry, level)}.`;
}

/** What is going on, in a line or two over the game. `note` is a further line. */
export function RoundStatus(props: RoundProps & { note?: string }): ReactElement {
  const { room, round, now, isConnected, note } = props;
  const left = Math.max(0, Math.ceil((round.endsAt - now) / 1000));
  const isClosing = room.phase === 'racing' && left * 1000 <= WARNING_MS;
  const lines = [!isConnected && RECONNECTING, note, ownNews(props)];
  return (
    <div className={styles.status}>
      <div role="status">{lines.map((line) => line && <p key={line}>{line}</p>)}</div>
      {isClosing && <p role="timer">The round ends in {left} s</p>}
    </div>
  );
}
