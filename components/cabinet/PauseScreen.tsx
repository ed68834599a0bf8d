import type { ReactElement } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ROUTES } from '@/lib/api/routes';
import { useSaves } from '@/lib/browser/saves/slot';
import { SoundButton, WaysOut } from './buttons';
import { Choices, Panel } from './Panel';
import type { ScreenProps } from './screen-props';
import { REWIND_SECONDS } from '@/lib/play/run-controller';

export function PauseScreen({ session, send, onNext }: ScreenProps): ReactElement {
  const isSaved = useSaves(() => session.board.progress.isStored, true);
  return (
    <Panel label="Paused">
      <h2>Paused</h2>
      {!isSaved && <p>This browser is not saving, so leaving this page ends your run.</p>}
      {isSaved && session.isLong && <p>Your run is saved. Leave, and continue when you like.</p>}
      {session.canRewind && !session.run.assist && (
        <p>A run that is rewound stays on this device.</p>
      )}
      <Choices>
        <Button primary onClick={() => send({ type: 'resumed' })}>
          Resume
        </Button>
        <Button onClick={() => send({ type: 'restartAsked' })}>Restart</Button>
        {session.canRewind && (
          <Button onClick={() => send({ type: 'rewindAsked' })}>Rewind {REWIND_SECONDS} s</Button>
        )}
        {onNext && <Button onClick={onNext}>Next level</Button>}
        <SoundButton />
        <ButtonLink href={ROUTES.settingsFromRun}>Settings</ButtonLink>
        <WaysOut session={session} />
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
