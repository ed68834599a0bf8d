import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { SoundButton } from '@/components/cabinet/buttons';
import cabinet from '@/components/cabinet/Cabinet.module.css';
import { LevelName } from '@/components/cabinet/LevelName';
import { Choices, Panel } from '@/components/cabinet/Panel';
import { Order } from '@/components/cabinet/rivals/Order';
import { clickWithSecondFinger } from '@/components/cabinet/second-finger';
import { Thumbs, TouchFrame } from '@/components/cabinet/touch/TouchFrame';
import { useGameSound, useSting } from '@/components/cabinet/use-sound';
import { PadContext } from '@/components/stage/pad-context';
import { accentOf } from '@/components/ui/accent';
import { Button } from '@/components/ui/Button';
import { Controls } from '@/components/ui/Controls';
import type { Racer } from '@/lib/api/races';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { meaningOf, type Meaning } from '@/lib/browser/input/bindings';
import { useDevice } from '@/lib/browser/input/device';
import { usePadButtons } from '@/lib/browser/input/gamepads';
import { isForTheGame } from '@/lib/browser/input/keys';
import { usePad } from '@/lib/browser/input/use-pad';
import { RETRY } from '@/lib/engine/input';
import type { OwnRun } from '@/lib/play/tape-run';
import { AskFirst } from './AskFirst';
import { RaceScene } from './RaceScene';
import type { RoundProps } from './room-props';
import { Countdown, noteOn, RoundStatus } from './RoundStatus';
import { useRacing } from './use-racing';
import { RULES } from './wording';

type Props = RoundProps & { readonly own: Racer; readonly run: OwnRun };

function Menu({ link, seat, onClose }: Props & { onClose: () => void }): ReactElement {
  return (
    <Panel label="Race menu">
      <h2>The race goes on</h2>
      <p>A live race cannot be paused.</p>
      <Choices>
        <Button primary onClick={onClose}>
          Keep racing
        </Button>
        <Button onClick={() => link.act({ type: 'giveUp' })}>Give up this level</Button>
        {seat.isHost && (
          <AskFirst onSure={() => link.act({ type: 'endRound' })}>End it for everyone</AskFirst>
        )}
        <SoundButton />
      </Choices>
    </Panel>
  );
}

/** A racer's own cabinet. */
export function Racing(props: Props): ReactElement {
  const { room, round, level, loaded, live, order, own, run, now } = props;
  const { game, view, course, listing } = loaded;
  const isOn = now >= round.startsAt;
  const [wantsMenu, setMenu] = useState(false);
  const hasMenu = wantsMenu && own.entry?.state === 'racing';
  // In a long level R costs a life, as it does alone.
  const { long } = listing.terms;
  const pad = usePad(game, { capture: !hasMenu, retry: long });
  const hands = useMemo(() => ({ pad, ticking: isOn }), [pad, isOn]);
  const note = useRacing(props, pad);
  useEffect(() => live.show([own.id]), [live, own.id]);

  useGameSound(view, run.store, { music: isOn, effects: true });
  const outcome = useStore(run.store, ({ world }) => world.outcome);
  useSting(outcome === 'playing' ? undefined : view.sounds[outcome]);

  function signal(meaning: Meaning): void {
    if (meaning === 'pause') setMenu(!hasMenu);
    if (meaning === 'restart' && isOn && !long) run.askRestart();
  }
  useWindowEvent('keydown', (event) => {
    if (!event.repeat && isForTheGame(event)) signal(meaningOf(event.code));
  });
  usePadButtons((button, isDown) => {
    if (isDown) signal(button === 'Start' ? 'pause' : button === 'Back' ? 'restart' : 'other');
  });

  const isTouch = useDevice() === 'touch';
  const without = useMemo(() => game.unusedButtons?.(course) ?? [], [game, course]);
  const rows = order.map((racer) => ({
    key: racer.id,
    name: racer.name,
    note: noteOn(racer, own, props),
    isOwn: racer === own || undefined,
  }));
  return (
    <main
      className={cabinet.cabinet}
      style={accentOf(game.about)}
      data-screen="play"
      data-touch-screen={isTouch}
      data-takes-pad={!hasMenu}
      onTouchEnd={clickWithSecondFinger}
    >
      <div className={cabinet.screen}>
        <PadContext value={hands}>
          <RaceScene view={view} store={run.store} />
        </PadContext>
        <Order rows={rows} />
        <RoundStatus {...props} note={note} />
      </div>
      <div className={cabinet.front}>
        {hasMenu ? <Menu {...props} onClose={() => setMenu(false)} /> : <Countdown {...props} />}
      </div>
      {isTouch ? (
        <TouchFrame
          heading={level.name}
          pauseLabel="Menu"
          onPause={() => setMenu(true)}
          onRestart={() => (long ? pad.tap(RETRY) : signal('restart'))}
        >
          <Thumbs {...{ game, pad, without }} />
        </TouchFrame>
      ) : (
        <aside className={cabinet.sidebar}>
          <header>
            Level {room.next + 1} of {room.levels.length}
            <LevelName name={level.name} />
          </header>
          <p>{RULES[level.wonBy]}</p>
          <Controls game={game.about} {...{ long, without }} inRace />
          <footer>
            <Button onClick={() => setMenu(true)}>Menu</Button>
          </footer>
        </aside>
      )}
    </main>
  );
}
