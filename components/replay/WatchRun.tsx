import type { ReactElement } from 'react';
import type { WatchProps } from '@/components/cabinet/screen-props';
import { Waiting } from '@/components/cabinet/Waiting';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { currentOwner } from '@/lib/browser/saves/account';
import { loadReplay } from './load-replay';
import { Viewer } from './Viewer';

/** The viewer of the run that a cabinet has just finished. */
export default function WatchRun({ session, onBack }: WatchProps): ReactElement {
  const { value, error } = useLoaded('run', () => loadReplay(session.replay, currentOwner().name));
  const back = <Button onClick={onBack}>Back</Button>;
  if (value) return <Viewer {...value} back={back} />;
  return (
    <Waiting about={session.game.about}>
      {error && (
        <Notice title="The replay did not load" actions={back}>
          {error}.
        </Notice>
      )}
    </Waiting>
  );
}
