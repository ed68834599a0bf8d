import { lazy, type ComponentType } from 'react';
import type { WatchProps } from '@/components/cabinet/screen-props';
import { NotLoaded } from './NotLoaded';

/** The viewer is fetched when it is first asked for. Without the server, the way back is still there. */
export const WatchRun = lazy<ComponentType<WatchProps>>(() =>
  import('@/components/replay/WatchRun').catch(() => ({
    default: ({ session, onBack }) => (
      <NotLoaded about={session.game.about} error="The server cannot be reached" retry={onBack} />
    ),
  })),
);
