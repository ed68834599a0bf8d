'use client';

import type { ReactElement } from 'react';
import { Waiting } from '@/components/cabinet/Waiting';
import { loadGameWithView } from '@/components/games';
import { Button } from '@/components/ui/Button';
import { Notice } from '@/components/ui/Notice';
import type { Catalogue } from '@/lib/api/catalogue';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { openEditor } from '../games';

export function EditorPage({ catalogue }: { catalogue: Catalogue }): ReactElement {
  const { about } = catalogue;
  const { value, error, retry } = useLoaded(about.id, async () =>
    openEditor({ ...(await loadGameWithView(about.id)), catalogue }),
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
