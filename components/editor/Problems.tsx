import { useDeferredValue, useMemo, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '@/lib/editor/editor';
import { Icon } from './Icon';
import styles from './notes.module.css';

interface Props<Doc, Selection> {
  readonly editor: Editor<Doc, Selection>;
  readonly onReveal: (where: Selection) => void;
}

/** What is amiss in the document, kept up as it is edited. */
export function Problems<Doc, Selection>(props: Props<Doc, Selection>): ReactElement {
  const { document, kit } = props.editor;
  const doc = useDeferredValue(useStore(document.store, ({ shown }) => shown.doc));
  const findings = useMemo(() => kit.inspect(doc), [kit, doc]);
  return (
    <ul className={styles.problems} aria-label="Problems" aria-live="polite">
      {findings.length === 0 && (
        <li data-tone="good">
          <Icon name="good" /> No problems
        </li>
      )}
      {findings.map(({ severity, message, where }) => (
        <li key={message} data-tone={severity}>
          <Icon name={severity} /> {message}
          {where !== undefined && (
            <button type="button" onClick={() => props.onReveal(where)}>
              Show
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}
