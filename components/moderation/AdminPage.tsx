'use client';

import { useState, type ReactElement } from 'react';
import forms from '@/components/forms/forms.module.css';
import { Buttons } from '@/components/forms/parts';
import board from '@/components/boards/Board.module.css';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Tabs } from '@/components/ui/Tabs';
import { QUEUES, type ActionAnswer, type QueueName, type Queues } from '@/lib/api/moderation';
import { fetchQueues } from '@/lib/browser/network/moderation';
import { ActedContext, ActionButton } from './ActionButton';
import styles from './Admin.module.css';
import { Cases, Log, NotLoaded, Search, useReloaded } from './lists';
import { TitledModal } from '@/components/forms/Modal';

const QUEUE_WORDS: Readonly<Record<QueueName, { name: string; holds: string }>> = {
  reports: { name: 'Reports', holds: 'Runs, names and levels that players report come here.' },
  masks: { name: 'Masked', holds: 'Names and titles that the word list objects to come here.' },
  flags: { name: 'Flags', holds: 'Runs that look copied, or made by the solver, come here.' },
};

function Queue({ name, cases, total }: Queues[QueueName] & { name: QueueName }): ReactElement {
  if (total === 0) return <Notice title="All clear">{QUEUE_WORDS[name].holds}</Notice>;
  return (
    <>
      <Cases cases={cases} isQueued />
      {total > cases.length && (
        <footer>These are the newest {cases.length}. The rest follow as you deal with them.</footer>
      )}
    </>
  );
}

function NewCode({ code, onClose }: { code: string; onClose: () => void }): ReactElement {
  return (
    <TitledModal title="Their new code" onClose={onClose}>
      <p>It is shown only once. Give it to the player, and to nobody else.</p>
      <textarea className={forms.code} aria-label="Recovery code" readOnly rows={2} value={code} />
      <Buttons>
        <Button onClick={onClose}>Done</Button>
      </Buttons>
    </TitledModal>
  );
}

/** The queues, a search and the log. Everything is loaded again after each action. */
export function AdminPage(): ReactElement {
  const [last, setLast] = useState<ActionAnswer>();
  const revision = last?.entry.id ?? '';
  const queues = useReloaded(revision, fetchQueues);
  const queueTabs = QUEUES.map((name) => ({
    name: QUEUE_WORDS[name].name,
    count: queues.value?.[name].total,
    content: queues.value ? (
      <Queue name={name} {...queues.value[name]} />
    ) : (
      <NotLoaded {...queues} />
    ),
  }));
  return (
    <ActedContext value={setLast}>
      <div className={styles.page}>
        <header className={board.heading}>
          <div>
            <h1>Moderation</h1>
            <p>Nothing here deletes anything. The log can undo all but a new code.</p>
          </div>
        </header>
        <section className={board.panel}>
          <Tabs
            label="Moderation"
            tabs={[
              ...queueTabs,
              { name: 'Find', content: <Search revision={revision} /> },
              { name: 'Log', content: <Log revision={revision} /> },
            ]}
          />
        </section>
        <div role="status" className={styles.last}>
          {last && <p>{last.entry.summary}.</p>}
          {last?.entry.status === 'undoable' && (
            <ActionButton
              key={revision}
              label="Undo"
              action={() => ({ action: 'undo', entry: revision })}
            />
          )}
        </div>
      </div>
      {last?.recoveryCode && (
        <NewCode code={last.recoveryCode} onClose={() => setLast({ entry: last.entry })} />
      )}
    </ActedContext>
  );
}
