import { memo, Suspense, useMemo, type ReactElement } from 'react';
import { PadContext } from '@/components/stage/pad-context';
import { BestContext, RunContext } from '@/components/stage/run-context';
import { XRayContext } from '@/components/stage/XRaySlot';
import { accentOf } from '@/components/ui/accent';
import { optional } from '@/components/ui/optional';
import { useXRay } from '@/components/xray/use-x-ray';
import { useDevice } from '@/lib/browser/input/device';
import { LocalBoard } from '@/lib/browser/saves/local-board';
import { useSlot } from '@/lib/browser/saves/slot';
import type { CabinetInput } from '@/machines/screens/cabinet';
import { Announcer } from './Announcer';
import { Banner } from './Banner';
import styles from './Cabinet.module.css';
import { EndScreen } from './EndScreen';
import { MenuScreen } from './MenuScreen';
import {
  ConfirmRestart,
  ConfirmRetry,
  ConfirmRewind,
  HintScreen,
  PauseScreen,
} from './PauseScreen';
import type { ScreenProps } from './screen-props';
import { clickWithSecondFinger } from './second-finger';
import { Sidebar } from './Sidebar';
import { useCabinet, type Cabinet as CabinetControls } from './use-cabinet';
import { useSound } from './use-sound';
import { Waiting } from './Waiting';

const TouchPad = optional(() => import('./touch/TouchPad'));

const RivalGaps = optional(() => import('./rivals/RivalGaps'));

type Props = Omit<ScreenProps, keyof CabinetControls> & Pick<CabinetInput, 'opening'>;

type GameProps = Pick<Props, 'session' | 'view'> & { readonly board: LocalBoard };

/** Memoised, so that a blinking prompt does not draw the game again. */
const Game = memo(function Game({ session, view, board }: GameProps): ReactElement {
  const [best] = useSlot(board.runs);
  return (
    <RunContext value={session.run.store}>
      <BestContext value={best}>
        <view.Scene />
      </BestContext>
    </RunContext>
  );
});

function CurrentScreen(props: ScreenProps): ReactElement | null {
  const { state, screen, finish, session, view } = props;
  if (state.matches({ pause: 'confirmingRetry' })) return <ConfirmRetry {...props} />;
  if (state.matches({ pause: 'confirmingRewind' })) return <ConfirmRewind {...props} />;
  if (state.matches({ pause: 'hint' })) return <HintScreen {...props} />;
  if (state.hasTag('confirming')) return <ConfirmRestart {...props} />;
  if (state.matches({ pause: 'countdown' })) return <Banner text={String(state.context.count)} />;
  if (state.matches({ play: 'interlude' })) {
    return <Banner text={view.interludeText(session.run.store.getState().world)} />;
  }
  if (state.matches({ play: 'rewound' }))
    return <Banner text={`◀◀ ${session.rewindLabel}`} atEdge />;
  if (screen === 'play') return null;
  if (screen === 'menu') return <MenuScreen {...props} />;
  if (screen === 'pause') return <PauseScreen {...props} />;
  return finish && <EndScreen {...props} finish={finish} />;
}

/** One level of any game, with the screens round it. */
export function Cabinet({ opening, ...given }: Props): ReactElement {
  const { session, view, Watch } = given;
  const props = { ...given, ...useCabinet(session, view, opening) };
  const xRay = useXRay(session.run, props.stepper, () => props.send({ type: 'thawed' }));
  const touch = useDevice() === 'touch' && !xRay.panel;
  const { pad } = props;
  const takesPad = props.capture && !session.isDemo;
  const ticking = props.state.hasTag('ticking');
  const hands = useMemo(() => (takesPad ? { pad, ticking } : null), [takesPad, pad, ticking]);
  useSound(view, session.run.store, props.state);
  if (Watch && props.state.matches('watching')) {
    return (
      <Suspense fallback={<Waiting about={session.game.about} />}>
        <Watch session={session} onBack={() => props.send({ type: 'watchEnded' })} />
      </Suspense>
    );
  }
  return (
    <main
      className={styles.cabinet}
      style={accentOf(session.game.about)}
      data-screen={props.screen}
      data-touch-screen={touch}
      data-takes-pad={takesPad}
      onTouchEnd={clickWithSecondFinger}
    >
      <div className={styles.screen}>
        <PadContext value={hands}>
          <XRayContext value={xRay.marker}>
            <Game session={session} view={view} board={session.board} />
          </XRayContext>
        </PadContext>
        <Suspense>{session.lineup && <RivalGaps session={session} />}</Suspense>
      </div>
      <div className={styles.front}>
        <CurrentScreen {...props} />
      </div>
      <Suspense>
        {xRay.panel ?? (touch ? <TouchPad {...props} /> : <Sidebar {...props} />)}
      </Suspense>
      <Announcer {...props} />
    </main>
  );
}
