'use client';

import { useState, type ReactElement } from 'react';
import { Button, ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Page } from '@/components/ui/Page';
import { pickFile } from '@/lib/browser/files';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import { messageOf } from '@/lib/engine/refusal';
import { loadReplayFile, loadHostedReplay, type HostedRun, type LoadedReplay } from './load-replay';
import { Viewer } from './Viewer';
import styles from './Viewer.module.css';

/** Shows the run that `load` gives, if any, until a replay file is dropped on it. */
export function ReplayLoader({
  id,
  load,
}: {
  id: string;
  load?: () => Promise<LoadedReplay>;
}): ReactElement {
  const first = useLoaded(id, async () => (await load?.()) ?? null);
  const [dropped, setDropped] = useState<{ showing: LoadedReplay; count: number }>();
  const [problem, setProblem] = useState<string | null>(null);

  const open = (file: File): void => {
    setProblem(null);
    loadReplayFile(file).then(
      (showing) => setDropped((last) => ({ showing, count: (last?.count ?? 0) + 1 })),
      (error: unknown) => setProblem(`${file.name} did not open. ${messageOf(error)}.`),
    );
  };
  useWindowEvent('dragover', (event) => event.preventDefault());
  useWindowEvent('drop', (event) => {
    event.preventDefault();
    if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
  });

  const showing = dropped?.showing ?? first.value;
  const opener = (
    <Button primary={!load && !showing} onClick={() => pickFile('.json', open)}>
      Open a file
    </Button>
  );
  const alert = problem && (
    <p role="alert" className={styles.problem}>
      {problem}
    </p>
  );
  if (showing) {
    return (
      <Viewer key={dropped?.count} {...showing}>
        {opener}
        {alert}
      </Viewer>
    );
  }
  const leaderboard = <ButtonLink href={ROUTES.leaderboard}>Leaderboard</ButtonLink>;
  const again = (
    <Button primary onClick={first.retry}>
      Try again
    </Button>
  );
  return (
    <Page>
      {!load && (
        <Notice
          title="Watch a replay"
          actions={
            <>
              {opener}
              {leaderboard}
            </>
          }
        >
          Drop a replay file on this page, or pick any run on a leaderboard.
        </Notice>
      )}
      {load && !first.error && <Notice title="Replay">Loading…</Notice>}
      {first.error && (
        <Notice
          title="The replay did not load"
          actions={
            <>
              {again}
              {leaderboard}
            </>
          }
        >
          {first.error}.
        </Notice>
      )}
      {alert}
    </Page>
  );
}

/** The viewer of a hosted run. Without one, it waits for a file. */
export function ReplayPage(hosted: Partial<HostedRun>): ReactElement {
  const { run } = hosted;
  return (
    <ReplayLoader id={run?.id ?? ''} load={run && (() => loadHostedReplay({ ...hosted, run }))} />
  );
}
