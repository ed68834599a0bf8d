import type { ReactElement } from 'react';
import { Problem } from '@/components/forms/parts';
import { Button } from '@/components/ui/Button';
import { Controls } from '@/components/ui/Controls';
import type { RaceLevel, RoomView } from '@/lib/api/races';
import type { Loaded } from '@/lib/browser/hooks/use-loaded';
import { useDevice } from '@/lib/browser/input/device';
import styles from './Lobby.module.css';
import type { LoadedLevel } from './room-props';
import { RULES } from './wording';

interface Props {
  readonly room: RoomView;
  readonly level: RaceLevel;
  readonly loaded: Loaded<LoadedLevel>;
}

/** The level that is about to be raced, and how it is played. */
export function NextLevel({ room, level, loaded: { value, error, retry } }: Props): ReactElement {
  const isTouch = useDevice() === 'touch';
  return (
    <section className={styles.next} aria-label="Next level">
      <div className={styles.thumbnail}>{value?.view.thumbnail(value.course)}</div>
      <div>
        <small>
          Level {room.next + 1} of {room.levels.length}
          {value && ` · ${value.game.about.title}`}
        </small>
        <h2>
          <bdi>{level.name}</bdi>
        </h2>
        <p>{RULES[level.wonBy]}</p>
        <Problem lead="The level did not load." text={error} />
        {error && <Button onClick={retry}>Try again</Button>}
      </div>
      {value && !isTouch && (
        <Controls
          game={value.game.about}
          long={value.listing.terms.long}
          without={value.game.unusedButtons?.(value.course)}
          inRace
        />
      )}
    </section>
  );
}
