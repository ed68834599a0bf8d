import { useEffect, useMemo, useState, type ReactElement } from 'react';
import type { Editor } from '@/lib/editor/editor';
import { Icon } from './Icon';
import styles from './notes.module.css';

/** How long the document rests before it is looked over, so that a stroke is never held up. */
const REST_MS = 200;
const MOST_SHOWN = 4;

interface Props<Doc, Selection> {
  readonly editor: Editor<Doc, Selection>;
  readonly onReveal: (where: Selection) => void;
}

/** What is amiss in the document, kept up as it is edited. */
export function Problems<Doc, Selection>(props: Props<Doc, Selection>): ReactElement {
  const { document, adapter } = props.editor;
  const [doc, setDoc] = useState(document.shown.doc);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const unsubscribe = document.store.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => setDoc(document.shown.doc), REST_MS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [document]);
  const findings = useMemo(() => adapter.inspect(doc), [adapter, doc]);
  return (
    <ul className={styles.problems} aria-label="Problems" aria-live="polite">
      {findings.length === 0 && (
        <li data-tone="good">
          <Icon name="good" /> No problems
        </li>
      )}
      {findings.slice(0, MOST_SHOWN).map(({ severity, message, where }, place) => (
        <li key={place} data-tone={severity}>
          <Icon name={severity} /> {message}
          {where !== undefined && (
            <button type="button" onClick={() => props.onReveal(where)}>
              Show
            </button>
          )}
        </li>
      ))}
      {findings.length > MOST_SHOWN && <li>and {findings.length - MOST_SHOWN} more</li>}
    </ul>
  );
}
