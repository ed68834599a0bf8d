/** The account page's cards that change or hand over the account. */

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { cleanName } from '@/lib/api/player-name';
import type { Account } from '@/lib/api/players';
import { asPlayer, deleteAccount, rename } from '@/lib/browser/account/actions';
import { download } from '@/lib/browser/files';
import { fetchExport, postRecoveryCode } from '@/lib/browser/network/account';
import { Buttons, Card, Field, Form, Name, Problem } from '@/components/forms/parts';
import { RecoveryCode } from './RecoveryCode';
import { useRequest } from '@/components/forms/use-request';

export function CodeCard({ name }: Account): ReactElement {
  const { answer, isOpen, problem, open, submit, close } = useRequest(() =>
    asPlayer(postRecoveryCode),
  );
  if (answer) {
    return (
      <Card title="Recovery code">
        <RecoveryCode name={name} code={answer.recoveryCode} />
        <Buttons>
          <Button primary onClick={close}>
            I have saved it
          </Button>
        </Buttons>
      </Card>
    );
  }
  return (
    <Card title="Recovery code">
      <p aria-live="polite">
        {isOpen ? (
          <b>Replace your code? The old one stops working at once.</b>
        ) : (
          'Your code cannot be shown again. If you have lost it, or somebody has seen it, replace it.'
        )}
      </p>
      <Problem lead="No new code came." text={problem} />
      <Buttons>
        <Button onClick={isOpen ? close : open}>{isOpen ? 'Cancel' : 'Replace the code'}</Button>
        {isOpen && (
          <Button primary onClick={() => submit()}>
            Yes, replace it
          </Button>
        )}
      </Buttons>
    </Card>
  );
}

export function NameCard({ name }: Account): ReactElement {
  const renaming = useRequest((typed) => rename(cleanName(typed)));
  return (
    <Card title="Player name">
      <p aria-live="polite">
        {renaming.isDone ? (
          <>
            You are now <Name>{name}</Name>. Sign in with that name and the same code.
          </>
        ) : (
          'Your runs and levels follow you to a new name. Anyone can then claim the old one.'
        )}
      </p>
      {renaming.isOpen ? (
        <Form onSubmit={(field) => renaming.submit(field('name'))}>
          <Field label="New name" name="name" autoFocus />
          <Problem lead="Your name was not changed." text={renaming.problem} />
          <Buttons>
            <Button primary type="submit">
              Rename
            </Button>
            <Button onClick={renaming.close}>Cancel</Button>
          </Buttons>
        </Form>
      ) : (
        <Buttons>
          <Button onClick={renaming.open}>Change name</Button>
        </Buttons>
      )}
    </Card>
  );
}

async function exportAccount(): Promise<void> {
  download({ name: 'statecade-account.json', text: await asPlayer(fetchExport) });
}

export function DataCard({ id, name, onDeleted }: Account & { onDeleted(): void }): ReactElement {
  const exporting = useRequest(exportAccount);
  const deleting = useRequest((typed) => deleteAccount(id, cleanName(typed)).then(onDeleted));
  if (deleting.isOpen) {
    return (
      <Card title="Your data">
        <Form onSubmit={(field) => deleting.submit(field('name'))}>
          <p>
            This deletes <Name>{name}</Name> from the arcade, with every run and published level.{' '}
            <b>It cannot be undone.</b> What you played and made in this browser stays in it.
          </p>
          <Field label="Type your name to confirm" name="name" autoFocus />
          <Problem lead="Nothing was deleted." text={deleting.problem} />
          <Buttons>
            <Button type="submit" data-danger>
              Delete for good
            </Button>
            <Button onClick={deleting.close}>Cancel</Button>
          </Buttons>
        </Form>
      </Card>
    );
  }
  return (
    <Card title="Your data">
      <p>Download all that the arcade holds about you as one file, or delete it.</p>
      <Problem lead="Nothing was exported." text={exporting.problem} />
      <Buttons>
        <Button onClick={() => exporting.submit()}>Export</Button>
        <Button onClick={deleting.open}>Delete account</Button>
      </Buttons>
    </Card>
  );
}
