import type { ReactElement } from 'react';
import { useWorld } from '@/components/stage/run-context';
import { useSay } from '@/lib/browser/input/lessons';
import { centreX, centreY } from '@/lib/engine/collision';
import { ABOUT } from '@/lib/games/windows/about';
import { SUB } from '@/lib/games/windows/tuning';
import type { WindowsWorld } from '@/lib/games/windows/world';
import styles from '../windows.module.css';

function nearestText({ player, layout }: WindowsWorld): string | null {
  let nearest: { content: string; distance: number } | null = null;
  for (const element of layout.level.elements) {
    if (element.kind !== 'text') continue;
    const distance = Math.hypot(
      element.x - centreX(player) / SUB,
      element.y - centreY(player) / SUB,
    );
    if (!nearest || distance < nearest.distance) nearest = { content: element.content, distance };
  }
  return nearest?.content ?? null;
}

/** Repeats the level's nearest text, for a screen whose close-up may leave it out. */
export function Caption(): ReactElement | null {
  const text = useWorld(nearestText);
  const say = useSay(ABOUT);
  return text === null ? null : (
    <p className={styles.caption} role="note">
      {say(text)}
    </p>
  );
}
