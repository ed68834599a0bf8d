import type { ReactElement } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { ROUTES } from '@/lib/api/routes';
import { SoundButton, WaysOut } from './buttons';
import { Choices, Panel } from './Panel';
import type { ScreenProps } from './screen-props';

export function PauseScreen({ session, send, onNext }: ScreenProps): ReactElement {
  return (
    <Panel label="Paused">
      <h2>Paused</h2>
      {session.isLong && <p>Your run is saved. Leave, and continue when you like.</p>}
      <Choices>
        <Button primary onClick={() => send({ type: 'resumed' })}>
          Resume
        </Button>
        <Button onClick={() => send({ type: 'restartAsked' })}>Restart</Button>
        {onNext && <Button onClick={onNext}>Next level</Button>}
        <SoundButton />
        <ButtonLink href={ROUTES.settings}>Settings</ButtonLink>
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
