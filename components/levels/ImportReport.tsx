import Link from 'next/link';
import { useEffect, useRef, type ReactElement } from 'react';
import { ROUTES } from '@/lib/api/routes';
import { summaryOf, type ImportResult, type Note } from '@/lib/editor/import/notes';
import styles from './ImportReport.module.css';

export interface Outcome {
  readonly reading?: true;
  readonly imported?: ImportResult;
  readonly failure?: string;
}

const VERDICTS: Readonly<Record<Note['verdict'], string>> = {
  refused: 'Not added',
  warned: 'Added with warnings',
  passed: 'Passed over',
};
/** A longer list than this starts folded, unless it is of errors. */
const MOST_UNFOLDED = 3;

/** What became of the files that were last brought in. `here` is the page's game. */
export function ImportReport({ outcome, here }: { outcome: Outcome; here: string }): ReactElement {
  const { reading, imported, failure } = outcome;
  const root = useRef<HTMLDivElement>(null);
  useEffect(() => {
    root.current?.parentElement?.scrollIntoView();
  }, [outcome]);
  return (
    <div ref={root} className={styles.report} role="status" aria-label="Files brought in">
      {reading && <p>Reading…</p>}
      {(failure || imported?.packs.length === 0) && (
        <p>Nothing was added. {failure && `${failure}.`}</p>
      )}
      {imported &&
        summaryOf(imported).map(({ about, text }) => (
          <p key={about.id}>
            {about.id === here ? text : <Link href={ROUTES.levels(about.id)}>{text}</Link>}.
          </p>
        ))}
      {Object.entries(VERDICTS).map(([verdict, title]) => {
        const notes = imported?.notes.filter((note) => note.verdict === verdict) ?? [];
        return (
          notes.length > 0 && (
            <details
              key={verdict}
              data-verdict={verdict}
              open={verdict === 'refused' || notes.length <= MOST_UNFOLDED}
            >
              <summary>
                {title}: {notes.length}
              </summary>
              <dl>
                {notes.map(({ file, lines }, place) => (
                  <div key={place}>
                    <dt>{file}</dt>
                    {lines.map((line, number) => (
                      <dd key={number}>{line}</dd>
                    ))}
                  </div>
                ))}
              </dl>
            </details>
          )
        );
      })}
    </div>
  );
}
