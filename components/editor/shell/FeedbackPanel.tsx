import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { formatClearRate, type Feedback } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchFeedback } from '@/lib/browser/network/community';
import type { Editor } from '@/lib/editor/editor';
import { counted } from '@/lib/engine/display';
import { Fields, Hint, SwitchField } from './fields';

export interface ShownFeedback {
  readonly feedback?: Feedback;
  readonly error?: string;
  readonly showsDeaths: boolean;
  setShowsDeaths(isOn: boolean): void;
}

/** How the open document is being played, if it is published as a whole. */
export function useFeedback<Doc, Selection>(editor: Editor<Doc, Selection>): ShownFeedback {
  const { published } = useStore(editor.library.origin);
  const id = published?.isWhole ? published.id : undefined;
  const { value, error } = useLoaded(`${id} ${published?.hash}`, async () =>
    id === undefined ? undefined : fetchFeedback(id),
  );
  const [showsDeaths, setShowsDeaths] = useState(true);
  return { feedback: value, error, showsDeaths, setShowsDeaths };
}

export function FeedbackPanel<Doc, Selection>(
  props: ShownFeedback & { editor: Editor<Doc, Selection> },
): ReactElement | null {
  const { editor, feedback, error, showsDeaths, setShowsDeaths } = props;
  if (!feedback && !error) return null;
  const { level, sample = [] } = feedback ?? {};
  return (
    <Fields title="Published" document={editor.document}>
      {error && <Hint>Its attempts did not load. {error}.</Hint>}
      {level && (
        <Hint>
          {level.attempts === 0
            ? 'Nobody else has tried it yet.'
            : `${counted(level.attempts, 'attempt')}, ${formatClearRate(level)} cleared, ${counted(level.likes, 'like')}.`}{' '}
          <a href={ROUTES.published(level.id)}>Its page</a>
        </Hint>
      )}
      {sample.length > 0 && (
        <>
          <SwitchField label="Show deaths" value={showsDeaths} onChange={setShowsDeaths} />
          <Hint>
            Red discs are deaths, and yellow squares are where players gave up. Click one to watch.
          </Hint>
        </>
      )}
    </Fields>
  );
}
