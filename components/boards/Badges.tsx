import type { ReactElement } from 'react';
import type { GameView } from '@/components/stage/game-view';
import { Picture } from '@/components/stage/Picture';
import type { Listing } from '@/lib/api/catalogue';
import { LevelHistory } from '@/lib/browser/saves/level-history';
import { useSaves } from '@/lib/browser/saves/slot';
import styles from './Badges.module.css';

interface Props {
  readonly view: GameView;
  readonly level: Listing;
  /** Whether each badge's name is written beside it. */
  readonly named?: boolean;
}

function Badge({ view, level, named, id }: Props & { id: string }): ReactElement | null {
  const { about } = view.game;
  const isEarned = useSaves(() => new LevelHistory(about.id, level).hasBadge(id), false);
  const [badge, art] = [about.badges?.[id], view.badgeArt?.[id]];
  if (!badge || !art) return null;
  const label = `${badge.name} badge${isEarned ? '' : ', not yet earned'}`;
  return (
    <span data-earned={isEarned} title={`${label}. ${badge.asks}`}>
      <Picture art={art} label={label} />
      {named && `${badge.name}: ${isEarned ? 'earned' : 'not yet'}`}
    </span>
  );
}

/** The badges that a level offers. Those that this device has not earned are grey shapes. */
export function Badges(props: Props): ReactElement | null {
  if (!props.level.badges) return null;
  return (
    <span className={styles.badges}>
      {props.level.badges.map((id) => (
        <Badge key={id} id={id} {...props} />
      ))}
    </span>
  );
}
