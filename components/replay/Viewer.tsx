import Link from 'next/link';
import { lazy, memo, Suspense, useState, type ReactElement, type ReactNode } from 'react';
import { useStore } from 'zustand';
import { FLAG_MEANINGS, FlagTag, PlayerName } from '@/components/boards/PlayerName';
import cabinet from '@/components/cabinet/Cabinet.module.css';
import { LevelName } from '@/components/cabinet/LevelName';
import { Waiting } from '@/components/cabinet/Waiting';
import { useGameSound } from '@/components/cabinet/use-sound';
import { ReportButton } from '@/components/moderation/ReportButton';
import { RunContext } from '@/components/stage/run-context';
import { XRayContext } from '@/components/stage/XRaySlot';
import { accentOf } from '@/components/ui/accent';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Medal } from '@/components/ui/Medal';
import { ShareLink } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import { useXRay } from '@/components/xray/use-x-ray';
import { MASK, type RunSummary } from '@/lib/api/boards';
import { kindOf } from '@/lib/api/level-source';
import type { Subject } from '@/lib/api/moderation';
import { ROUTES } from '@/lib/api/routes';
import { download } from '@/lib/browser/files';
import { formatMeasure, formatTime } from '@/lib/engine/display';
import { TICKS_PER_SECOND } from '@/lib/engine/limits';
import { medalFor, medalMeasureOf } from '@/lib/engine/ranking';
import { isAssisted } from '@/lib/engine/replay';
import { HeldButtons } from './HeldButtons';
import type { LoadedReplay } from './load-replay';
import { TransportBar } from './TransportBar';
import { useViewer } from './use-viewer';
import styles from './Viewer.module.css';

const Practice = lazy(() => import('./Practice'));

/** There is nothing to take over at a run's end, so that begins this long before it. */
const LAST_STRETCH_TICKS = 5 * TICKS_PER_SECOND;

const OUTCOMES = { won: 'Won', lost: 'Lost', playing: 'Unfinished' } as const;

const Game = memo(function Game({
  playback,
  view,
}: Pick<LoadedReplay, 'playback' | 'view'>): ReactElement {
  return (
    <RunContext value={playback.store}>
      <view.Scene />
    </RunContext>
  );
});

function Result({
  playback: { game, result },
  course,
  replay,
  player,
  hosted,
}: LoadedReplay): ReactElement {
  const terms = game.terms(course);
  const earned = result.outcome === 'won' || !terms.mustWin;
  const metal = earned && medalFor(medalMeasureOf(terms), course.marks, result);
  return (
    <div className={styles.result}>
      <p>
        {player ? 'Replay by ' : 'Replay'}
        <b>{hosted ? <PlayerName {...hosted} /> : <bdi>{player}</bdi>}</b>
      </p>
      <strong>
        {metal && <Medal metal={metal} />} {formatMeasure(terms.measure, result[terms.measure])}
      </strong>
      <p>
        {OUTCOMES[result.outcome]} after {formatTime(result.ticks)}
        {isAssisted(replay) && ', with assist'}
      </p>
      {hosted?.flag && (
        <p>
          <FlagTag flag={hosted.flag} /> {FLAG_MEANINGS[hosted.flag]}.
        </p>
      )}
    </div>
  );
}

function subjectsOf({ id, name, level }: RunSummary): [Subject, ...Subject[]] {
  const subjects: [Subject, ...Subject[]] = [{ kind: 'run', id }];
  if (name !== MASK) subjects.push({ kind: 'name', id: name });
  if (kindOf(level) === 'published') subjects.push({ kind: 'level', id: level });
  return subjects;
}

interface Props extends LoadedReplay {
  /** Further links. */
  readonly children?: ReactNode;
  /** Stands in for the link to the board. */
  readonly back?: ReactNode;
}

type TakesOver = { readonly onTakeOver: () => void };

function TakeOverButton({
  playback,
  onTakeOver,
}: Pick<Props, 'playback'> & TakesOver): ReactElement {
  const isOver = useStore(playback.store, ({ world }) => world.outcome !== 'playing');
  function takeOver(): void {
    if (isOver) playback.move(-LAST_STRETCH_TICKS);
    onTakeOver();
  }
  return <Button onClick={takeOver}>Take over from here</Button>;
}

function Watching({ children, back, onTakeOver, ...showing }: Props & TakesOver): ReactElement {
  const origin = useOrigin();
  const { playback, view, course, replay, links, hosted } = showing;
  const { about } = playback.game;
  const transport = useViewer(playback);
  const { state, send } = transport;
  const xRay = useXRay(playback, {
    isFrozen: state.matches('paused'),
    canStep: true,
    toggle: () => send({ type: 'toggled' }),
    step: () => send({ type: 'stepped', ticks: 1 }),
  });
  const rolling = state.hasTag('ticking');
  useGameSound(view, playback.store, {
    music: rolling && state.context.speed === 1,
    effects: state.context.speed <= 2,
  });

  const save = (): void =>
    download({
      name: `${about.id}-${replay.level}.replay.json`,
      text: `${JSON.stringify(replay, null, 2)}\n`,
    });

  return (
    <main
      className={`${cabinet.cabinet} ${styles.viewer}`}
      style={accentOf(about)}
      data-screen={state.matches('playing') ? 'play' : 'pause'}
    >
      <div className={styles.player}>
        <div className={styles.screen}>
          <XRayContext value={xRay.marker}>
            <Game playback={playback} view={view} />
          </XRayContext>
        </div>
        <TransportBar {...transport} />
      </div>
      {xRay.panel ?? (
        <aside className={`${cabinet.sidebar} ${styles.about}`}>
          <header>
            {back ?? (
              <Link href={links.board ?? ROUTES.levels(about.id)} prefetch={false}>
                ← {links.board ? 'Leaderboard' : about.title}
              </Link>
            )}
            <LevelName name={course.name} />
          </header>
          <Result {...showing} />
          <HeldButtons playback={playback} />
          <p className={styles.hints}>
            <kbd>Space</kbd> play <br />
            <kbd>←</kbd> <kbd>→</kbd> seek <br />
            <kbd>,</kbd> <kbd>.</kbd> step
          </p>
          <div className={styles.actions}>
            {links.race && (
              <ButtonLink primary href={links.race}>
                Race it
              </ButtonLink>
            )}
            <TakeOverButton {...{ playback, onTakeOver }} />
            <Button onClick={xRay.toggle}>X-ray</Button>
            <Button onClick={save}>Download</Button>
            {links.share && <ShareLink href={origin + links.share} />}
            {children}
            {hosted && <ReportButton subjects={subjectsOf(hosted)} />}
          </div>
        </aside>
      )}
    </main>
  );
}

/** A run to watch, with links to its level and board, and practice from any moment of it. */
export function Viewer(props: Props): ReactElement {
  const [isPractising, setPractising] = useState(false);
  if (!isPractising) return <Watching {...props} onTakeOver={() => setPractising(true)} />;
  return (
    <Suspense fallback={<Waiting about={props.playback.game.about} />}>
      <Practice {...props} onBack={() => setPractising(false)} />
    </Suspense>
  );
}
