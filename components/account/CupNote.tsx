import type { ReactElement } from 'react';
import type { SentRun } from '@/lib/browser/saves/outbox';
import { kindOf } from '@/lib/api/level-source';

/** What an end screen says of a run's part in its day or cup. */
export default function CupNote({
  cup,
  practice,
  refusal,
}: Pick<SentRun, 'cup' | 'practice' | 'refusal'>): ReactElement | null {
  if (refusal) return <p>{refusal}, so this run is kept as practice.</p>;
  if (practice) return <p>This level’s standings are final, so the run is kept as practice.</p>;
  if (!cup) return null;
  const where = kindOf(cup.id) === 'daily' ? 'today' : 'in the cup';
  if (cup.status === 'earlier')
    return (
      <p>It does not count in the cup: it repeats a run from before the start, or a removed one.</p>
    );
  if (cup.status === 'flagged') return <p>It does not count {where}.</p>;
  return cup.place === null ? null : (
    <p>
      You are <b>#{cup.place}</b> on this level {where}.
    </p>
  );
}
