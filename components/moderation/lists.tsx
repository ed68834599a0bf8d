/** What each tab of the moderation page lists. `revision` changes after every action. */

import { useState, type ReactElement } from 'react';
import { Field, Form, Name } from '@/components/forms/parts';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { Case } from '@/lib/api/moderation';
import { useLoaded, type Loaded } from '@/lib/browser/hooks/use-loaded';
import { fetchCases, fetchLog } from '@/lib/browser/network/moderation';
import { ActionButton } from './ActionButton';
import styles from './Admin.module.css';
import { CaseCard } from './CaseCard';

/** Like `useLoaded`, but the last value stays while the next loads, so that the page keeps its place. */
export function useReloaded<Value>(key: string, load: () => Promise<Value>): Loaded<Value> {
  const loaded = useLoaded(key, load);
  const [last, setLast] = useState(loaded.value);
  if (loaded.value !== undefined && loaded.value !== last) setLast(loaded.value);
  return loaded.error ? loaded : { ...loaded, value: loaded.value ?? last };
}

export function NotLoaded({ error, retry }: Loaded<unknown>): ReactElement {
  if (!error) return <Notice title="Loading…" />;
  return (
    <Notice title="It did not load" actions={<Button onClick={retry}>Try again</Button>}>
      {error}.
    </Notice>
  );
}

export function Cases({
  cases,
  isQueued,
}: {
  cases: readonly Case[];
  isQueued: boolean;
}): ReactElement {
  return (
    <ul className={styles.cases}>
      {cases.map((subject) => (
        <CaseCard key={`${subject.kind} ${subject.id}`} {...{ subject, isQueued }} />
      ))}
    </ul>
  );
}

export function Search({ revision }: { revision: string }): ReactElement {
  const [search, setSearch] = useState('');
  const found = useReloaded(`${revision} ${search}`, async () => ({
    search,
    ...(await fetchCases(search)),
  }));
  const { value } = found;
  return (
    <>
      <div className={styles.search}>
        <Form onSubmit={(field) => setSearch(field('search'))}>
          <Field
            label="A name or a level’s title, or the id of a run or a device"
            name="search"
            type="search"
          />
          <Button type="submit">Find</Button>
        </Form>
      </div>
      {!value && <NotLoaded {...found} />}
      {value?.search && value.cases.length === 0 && <Notice title="Nothing matches" />}
      {value && <Cases cases={value.cases} isQueued={false} />}
    </>
  );
}

const whenOf = (time: string): string =>
  new Date(time).toLocaleString('en', { dateStyle: 'medium', timeStyle: 'short' });

export function Log({ revision }: { revision: string }): ReactElement {
  const [cursor, setCursor] = useState('');
  const page = useReloaded(`${revision} ${cursor}`, () => fetchLog(cursor));
  if (!page.value) return <NotLoaded {...page} />;
  const { entries, next } = page.value;
  if (entries.length === 0) return <Notice title="Nothing yet">Each action is listed here.</Notice>;
  return (
    <>
      <ul className={styles.log}>
        {entries.map(({ id, createdAt, actor, summary, status }) => (
          <li key={id} data-status={status}>
            <p>
              <small>
                {actor === null ? 'Command line' : <Name>{actor}</Name>} ·{' '}
                <time dateTime={createdAt}>{whenOf(createdAt)}</time>
              </small>
              <span>{summary}</span>
            </p>
            {status === 'undone' && <small className={styles.tag}>undone</small>}
            {status === 'undoable' && (
              <ActionButton label="Undo" action={() => ({ action: 'undo', entry: id })} />
            )}
          </li>
        ))}
      </ul>
      <div className={styles.pages}>
        {cursor && <Button onClick={() => setCursor('')}>Newest</Button>}
        {next && <Button onClick={() => setCursor(next)}>Older</Button>}
      </div>
    </>
  );
}
