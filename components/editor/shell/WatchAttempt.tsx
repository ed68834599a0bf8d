import type { ReactElement } from 'react';
import { loadReplay } from '@/components/replay/load-replay';
import { Viewer } from '@/components/replay/Viewer';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { PublishedLevel } from '@/lib/api/community';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import type { Moment } from './DeathMap';
import styles from './Shell.module.css';

/** How long before the setback the replay begins. */
const LEAD_TICKS = 3 * TICKS_PER_SECOND;

interface Props extends Moment {
  readonly level: PublishedLevel;
  readonly onBack: () => void;
}

/** Plays somebody's attempt on the level as it is published, over the editor. */
export default function WatchAttempt({ level, attempt, setback, onBack }: Props): ReactElement {
  const { value, error } = useLoaded('attempt', async () => {
    const replay = new LocalBoard(level.game, level).replayOf({ ...attempt, ticks: 0 });
    const loaded = await loadReplay(replay, 'A player');
    loaded.playback.seek(setback.tick - LEAD_TICKS);
    return loaded;
  });
  const back = <Button onClick={onBack}>Back to editor</Button>;
  return (
    <div className={styles.playtest}>
      <div className={styles.cabinet}>
        {value ? (
          <Viewer {...value} back={back} />
        ) : (
          <Notice title={error ? 'The attempt did not load' : 'Loading…'} actions={back}>
            {error && `${error}.`}
          </Notice>
        )}
      </div>
    </div>
  );
}
