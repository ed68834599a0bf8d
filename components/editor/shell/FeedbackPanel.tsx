import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { formatClearRate, type Feedback } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { fetchFeedback } from '@/lib/browser/network/community';
import type { Editor } from '@/lib/editor/editor';
import { publicationOf } from '@/lib/editor/origin';
import { counted } from '@/lib/engine/display';
import { Fields, Hint, SwitchField } from './fields';
import type { LevelSpace } from './level-space';

export interface ShownFeedback {
  readonly feedback?: Feedback;
  readonly error?: string;
  readonly showsDeaths: boolean;
  setShowsDeaths(isOn: boolean): void;
}

/** A level that was published alone counts as the first of its run, wherever it lies in the pack. */
function movedTo(level: number, { sample, ...rest }: Feedback): Feedback {
  const moved = sample.map((attempt) => ({
    ...attempt,
    setbacks: attempt.setbacks.map((setback) => ({ ...setback, level })),
  }));
  return { ...rest, sample: moved };
}

/** How the current level is being played, if it is published alone or in its pack. */
export function useFeedback<Doc, Selection>(editor: Editor<Doc, Selection>): ShownFeedback {
  const { adapter, document } = editor;
  const origin = useStore(editor.library.origin);
  const place = useStore(document.store, ({ mark }) => adapter.placeOf(mark));
  const name = adapter.nameOf(adapter.currentLevel(document.mark) ?? document.mark.doc);
  const alone = publicationOf(origin, { name, place });
  const published = alone ?? publicationOf(origin, { name, place: null });
  const key = `${published?.id} ${published?.hash} ${alone && place}`;
  const { value, error } = useLoaded(key, async () => {
    const feedback = published && (await fetchFeedback(published.id));
    return feedback && alone ? movedTo(place, feedback) : feedback;
  });
  const [showsDeaths, setShowsDeaths] = useState(true);
  return { feedback: value, error, showsDeaths, setShowsDeaths };
}

export function FeedbackPanel<Doc, Selection>(
  props: ShownFeedback & { editor: Editor<Doc, Selection>; space: LevelSpace<Doc> },
): ReactElement | null {
  const { editor, space, feedback, error, showsDeaths, setShowsDeaths } = props;
  const { level, sample = [] } = feedback ?? {};
  const elsewhere = useStore(
    editor.document.store,
    () => sample.flatMap(({ setbacks }) => setbacks).filter((spot) => !space.locate(spot)).length,
  );
  if (!feedback && !error) return null;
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
            {elsewhere > 0 && ` ${elsewhere} more are in other rooms, waves or levels.`}
          </Hint>
        </>
      )}
    </Fields>
  );
}
