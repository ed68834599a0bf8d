import type { ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { account } from '@/lib/browser/saves/account';
import { useSlot } from '@/lib/browser/saves/slot';
import forms from '@/components/forms/forms.module.css';
import { Buttons, Field, Form, Name, Problem, TextButton } from '@/components/forms/parts';
import { RecoveryCode } from './RecoveryCode';
import { TakeoverStep } from './Takeover';
import type { SignIn } from './use-sign-in';

function SharedChoice(): ReactElement {
  return (
    <label className={forms.choice}>
      <input type="checkbox" name="shared" />
      <span>
        This is a shared computer
        <small>You are signed out when the browser closes.</small>
      </span>
    </label>
  );
}

interface Props extends SignIn {
  /** Whether the steps are laid over something else, to which Cancel goes back. */
  readonly inDialog?: boolean;
}

function ClaimStep({ state, send, inDialog }: Props): ReactElement {
  const { name, problem } = state.context;
  const isTaken = state.matches({ claim: 'taken' });
  return (
    <Form
      onSubmit={(field) =>
        send({ type: 'submitted', entered: { name: field('name'), shared: !!field('shared') } })
      }
    >
      <h2>Claim a name</h2>
      {isTaken ? (
        <>
          <p role="status">
            <Name>{name}</Name> is taken, or a name that looks like it. If it is yours, sign in.
          </p>
          <Buttons>
            <Button autoFocus onClick={() => send({ type: 'signInChosen' })}>
              Sign in
            </Button>
          </Buttons>
        </>
      ) : (
        <p>
          Nobody else can use a claimed name, and your medals follow it to any device. You need no
          e-mail or password.
        </p>
      )}
      <Field label={isTaken ? 'Or choose another name' : 'Name'} name="name" defaultValue={name} />
      <SharedChoice />
      <Problem lead="The name was not claimed." text={problem} />
      <Buttons>
        <Button primary type="submit">
          {state.hasTag('busy') ? 'Claiming…' : 'Claim this name'}
        </Button>
        {inDialog && <Button onClick={() => send({ type: 'closed' })}>Cancel</Button>}
      </Buttons>
      {!isTaken && (
        <p>
          Have a name already?{' '}
          <TextButton onClick={() => send({ type: 'signInChosen' })}>Sign in</TextButton>
        </p>
      )}
    </Form>
  );
}

function CodeStep({ state, send, inDialog }: Props): ReactElement {
  const { name, problem } = state.context;
  return (
    <Form
      onSubmit={(field) =>
        send({
          type: 'submitted',
          entered: {
            name: field('name'),
            recoveryCode: field('code').trim(),
            shared: !!field('shared'),
          },
        })
      }
    >
      <h2>Sign in</h2>
      <p>
        New here?{' '}
        <TextButton onClick={() => send({ type: 'claimChosen' })}>Claim a name</TextButton>
      </p>
      <Field label="Name" name="name" defaultValue={name} autoFocus={inDialog && !name} />
      <Field label="Recovery code" name="code" autoFocus={inDialog && !!name} />
      <SharedChoice />
      <Problem lead="You were not signed in." text={problem} />
      <Buttons>
        <Button primary type="submit">
          {state.hasTag('busy') ? 'Signing in…' : 'Sign in'}
        </Button>
        {inDialog && <Button onClick={() => send({ type: 'closed' })}>Cancel</Button>}
      </Buttons>
      <small>
        No code? Choose “Add a device” where you are still signed in, or ask a moderator for a new
        code.
      </small>
    </Form>
  );
}

function LinkStep({ state, send }: Props): ReactElement {
  const { name, problem } = state.context;
  const present = useSlot(account);
  const isBusy = state.hasTag('busy');
  return (
    <Form onSubmit={(field) => send({ type: 'submitted', entered: { shared: !!field('shared') } })}>
      <h2>
        Sign in as <bdi>{name}</bdi>?
      </h2>
      <p>
        Go on only if you made this link yourself. Runs that you play here will be that player’s.
      </p>
      {present && present.name !== name && (
        <p>
          This signs <Name>{present.name}</Name> out on this device.
        </p>
      )}
      <SharedChoice />
      <Problem lead="You were not signed in." text={problem} />
      <Buttons>
        <Button primary type="submit">
          {isBusy ? 'Signing in…' : 'Sign in'}
        </Button>
        <Button onClick={() => send({ type: 'closed' })}>Cancel</Button>
      </Buttons>
    </Form>
  );
}

function NewCodeStep({ state, send }: Props): ReactElement {
  const { name, recoveryCode, problem } = state.context;
  const isShared = useSlot(account)?.sharedUntil !== undefined;
  return (
    <Form onSubmit={(field) => send({ type: 'submitted', entered: { shared: !!field('shared') } })}>
      <h2>
        <bdi>{name}</bdi> is yours
      </h2>
      <RecoveryCode name={name} code={recoveryCode} />
      {!isShared && <SharedChoice />}
      <Problem lead="This computer was not marked as shared." text={problem} />
      <Buttons>
        <Button primary type="submit">
          I have saved it
        </Button>
      </Buttons>
    </Form>
  );
}

/** Whichever step the sign-in chart is on. */
export function SignInSteps(props: Props): ReactElement {
  const { state, send } = props;
  if (state.matches('claim')) return <ClaimStep {...props} />;
  if (state.matches('link')) return <LinkStep {...props} />;
  if (state.matches('newCode')) return <NewCodeStep {...props} />;
  if (state.matches('takeover')) return <TakeoverStep onDone={() => send({ type: 'closed' })} />;
  return <CodeStep {...props} />;
}
