'use client';

import type { ReactElement } from 'react';
import { Waiting } from '@/components/cabinet/PlayPage';
import { loadCartridge } from '@/components/games';
import { openEditor } from '@/components/games/editors';
import { Button } from '@/components/site/Button';
import { Notice } from '@/components/site/Notice';
import { useLoaded } from '@/lib/browser/use-loaded';
import type { Catalogue } from '@/lib/engine/catalogue';

export function EditorPage({ catalogue }: { catalogue: Catalogue }): ReactElement {
  const { about } = catalogue;
  const { value, error, retry } = useLoaded(about.id, async () =>
    openEditor({ ...(await loadCartridge(about.id)), catalogue }),
  );
  if (value) return value;
  const again = (
    <Button primary onClick={retry}>
      Try again
    </Button>
  );
  return (
    <Waiting about={about}>
      {error && (
        <Notice title="The editor did not load" actions={again}>
          {error}.
        </Notice>
      )}
    </Waiting>
  );
}
