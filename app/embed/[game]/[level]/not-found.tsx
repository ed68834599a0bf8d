import type { ReactElement } from 'react';
import { Notice } from '@/components/ui/Notice';

/** It has no link, since it may be in a frame, where no other page of the arcade may be shown. */
export default function NotEmbedded(): ReactElement {
  return (
    <main>
      <Notice title="No game here">
        The level was withdrawn or never existed, or its arcade does not let other pages show it.
      </Notice>
    </main>
  );
}
