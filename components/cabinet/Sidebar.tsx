import Link from 'next/link';
import type { ReactElement } from 'react';
import { useStore } from 'zustand';
import { Button } from '@/components/ui/Button';
import { Controls } from '@/components/ui/Controls';
import { MedalMarks } from '@/components/ui/Medal';
import { ROUTES } from '@/lib/api/routes';
import { useSlot } from '@/lib/browser/saves/slot';
import { formatResult } from '@/lib/engine/display';
import { LIMITS } from '@/lib/engine/limits';
import styles from './Cabinet.module.css';
import { LevelName } from './LevelName';
import { RaceChoice } from './rivals/RaceChoice';
import type { ScreenProps } from './screen-props';
import { useAssistReason } from './use-assist-reason';
import { useHint } from './use-hint';

/** The panel beside the game: the level, its marks and the controls. */
export function Sidebar(props: ScreenProps): ReactElement {
  const { session, view, screen, send, onStopDemo } = props;
  const { about } = session.game;
  const { name, terms } = session.listing;
  const [best] = useSlot(session.board.runs);
  const assistReason = useAssistReason(session);
  const hint = useHint(props);
  const overTime = useStore(session.run.store, ({ world }) => world.tick > LIMITS.ticks);
  return (
    <aside className={styles.sidebar}>
      <header>
        <Link href={session.origin.href} prefetch={false}>
          ← {session.origin.href === ROUTES.levels(about.id) ? about.title : session.origin.name}
        </Link>
        <LevelName name={name} />
      </header>
      <div className={styles.targets}>
        <MedalMarks level={session.listing} />
        <p>
          Your best: <b>{best ? formatResult(terms, best) : 'none yet'}</b>
          {best?.assist && ', assisted'}
        </p>
        {session.options.practice && (
          <p>
            Practice, which is not ranked. A restart comes back to the moment that you took over.
          </p>
        )}
        {assistReason && session.isKept && (
          <p>
            <Link href={ROUTES.settingsFromRun} prefetch={false}>
              {assistReason}
            </Link>
            , so this run is practice{session.board.isHosted && ', and stays off the leaderboard'}.
          </p>
        )}
        <RaceChoice {...props} />
        {overTime && <p role="status">Past two hours: play on, but this run is not ranked.</p>}
      </div>
      <Controls game={about} long={session.isLong} without={session.unusedButtons} />
      {view.Options && <view.Options />}
      {screen === 'play' && (
        <footer>
          {session.isDemo && (
            <Button primary onClick={onStopDemo}>
              Stop demo
            </Button>
          )}
          {hint && (
            <Button primary onClick={() => send({ type: 'hintAsked' })}>
              Hint
            </Button>
          )}
          <Button onClick={() => send({ type: 'paused' })}>Pause</Button>
        </footer>
      )}
    </aside>
  );
}
