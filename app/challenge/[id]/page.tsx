import type { Metadata } from 'next';
import type { ReactElement } from 'react';
import { BoardsAreDown } from '@/components/boards/Board';
import { ChallengePage } from '@/components/play/ChallengePage';
import { ButtonLink } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import { Page } from '@/components/ui/Page';
import { describeChallenge } from '@/lib/api/challenge';
import { ROUTES } from '@/lib/api/routes';
import { askBoards, gameOr404 } from '@/lib/server/pages';
import { metadataFor } from '@/lib/server/previews/metadata';
import { titledRun } from '@/lib/server/runs';

interface Props {
  readonly params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return metadataFor('Challenge', 'challenge', (await params).id);
}

export default async function Challenge({ params }: Props): Promise<ReactElement> {
  const { id } = await params;
  const run = await askBoards((visitor) => titledRun(id, visitor));
  if (run && run.levelName !== null) {
    const challenge = describeChallenge(run.name, run.result) + (run.flag ? ' (flagged)' : '');
    return <ChallengePage catalogue={await gameOr404(run)} {...{ run, challenge }} />;
  }
  const watch = (
    <ButtonLink primary href={ROUTES.replay(id)}>
      Watch the run
    </ButtonLink>
  );
  return (
    <Page>
      {run ? (
        <Notice title="This level is gone" actions={watch}>
          The level of this challenge can no longer be played here.
        </Notice>
      ) : (
        <BoardsAreDown />
      )}
    </Page>
  );
}
