import type { ReactElement } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ROUTES } from '@/lib/api/routes';
import { useSay } from '@/lib/browser/input/lessons';
import { useSaves } from '@/lib/browser/saves/slot';
import { SoundButton, WaysOut } from './buttons';
import { Choices, Panel } from './Panel';
import type { ScreenProps } from './screen-props';
import { useHint } from './use-hint';

export function PauseScreen(props: ScreenProps): ReactElement {
  const { session, view, send, onNext, nextLabel = 'Next level', waysOut } = props;
  const { rewindLabel } = session;
  const hint = useHint({ session, view });
  const isSaved = useSaves(() => session.board.progress.isStored, true);
  return (
    <Panel label="Paused">
      <h2>Paused</h2>
      {!isSaved && <p>This browser is not saving, so leaving this page ends your run.</p>}
      {isSaved && session.isLong && <p>Your run is saved. Leave, and continue when you like.</p>}
      {rewindLabel && session.board.isHosted && !session.run.assist && (
        <p>{rewindLabel} is for practice: it keeps this run off the leaderboard.</p>
      )}
      <Choices>
        <Button primary onClick={() => send({ type: 'resumed' })}>
          Resume
        </Button>
        <Button onClick={() => send({ type: 'restartAsked' })}>Restart</Button>
        {rewindLabel && (
          <Button onClick={() => send({ type: 'rewindAsked' })}>{rewindLabel}</Button>
        )}
        {hint && <Button onClick={() => send({ type: 'hintAsked' })}>Hint</Button>}
        {onNext && <Button onClick={onNext}>{nextLabel}</Button>}
        <SoundButton />
        {!waysOut && <ButtonLink href={ROUTES.settingsFromRun}>Settings</ButtonLink>}
        <WaysOut {...props} />
      </Choices>
    </Panel>
  );
}

export function ConfirmRestart({ send }: ScreenProps): ReactElement {
  return (
    <Panel label="Start over?">
      <h2>Start over?</h2>
      <p>This ends your saved run, and begins a new one from the very start.</p>
      <Choices>
        <Button primary onClick={() => send({ type: 'cancelled' })}>
          Keep my run
        </Button>
        <Button onClick={() => send({ type: 'confirmed' })}>Start over</Button>
      </Choices>
    </Panel>
  );
}

export function ConfirmRetry({ session, send }: ScreenProps): ReactElement {
  const { lives } = session.game.status(session.run.store.getState().world);
  return (
    <Panel label="Give up this try?">
      <h2>Give up this try?</h2>
      <p>It costs one of your {lives} lives.</p>
      <Choices>
        <Button primary onClick={() => send({ type: 'cancelled' })}>
          Keep playing
        </Button>
        <Button onClick={() => send({ type: 'confirmed' })}>Spend a life</Button>
      </Choices>
    </Panel>
  );
}

export function ConfirmRewind({ session: { rewindLabel }, send }: ScreenProps): ReactElement {
  return (
    <Panel label={`${rewindLabel}?`}>
      <h2>{rewindLabel}?</h2>
      <p>The rest of this run is then practice, and stays off the leaderboard.</p>
      <Choices>
        <Button primary onClick={() => send({ type: 'confirmed' })}>
          {rewindLabel}
        </Button>
        <Button onClick={() => send({ type: 'cancelled' })}>Keep playing</Button>
      </Choices>
    </Panel>
  );
}

export function HintScreen(props: ScreenProps): ReactElement {
  const say = useSay(props.session.game.about);
  return (
    <Panel label="Hint">
      <h2>Hint</h2>
      <p>{say(useHint(props))}</p>
      <Choices>
        <Button primary onClick={() => props.send({ type: 'cancelled' })}>
          Play on
        </Button>
      </Choices>
    </Panel>
  );
}
