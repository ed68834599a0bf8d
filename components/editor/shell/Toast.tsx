import { useEffect, type ReactElement } from 'react';
import { useStore } from 'zustand';
import type { Editor } from '@/lib/editor/editor';
import { CommandButton } from './CommandButton';
import { Icon } from './Icon';
import styles from './notes.module.css';

const GOOD_NEWS_MS = 4000;

/** The editor's last message. Good news leaves by itself, and the rest waits to be read. */
export function Toast<Doc, Selection>({
  editor,
}: {
  editor: Editor<Doc, Selection>;
}): ReactElement {
  const message = useStore(editor.message);
  useEffect(() => {
    if (message?.tone !== 'good') return;
    const timer = setTimeout(() => editor.say(null), GOOD_NEWS_MS);
    return () => clearTimeout(timer);
  }, [editor, message]);

  return (
    <div role="status" aria-label="Message">
      {message && (
        <div className={styles.toast} data-tone={message.tone}>
          <Icon name={message.tone} />
          <div>
            <b>{message.title}</b>
            {message.details?.map((line, index) => (
              <p key={index}>{line}</p>
            ))}
          </div>
          <CommandButton command={{ label: 'Dismiss', run: () => editor.say(null) }} icon="close" />
        </div>
      )}
    </div>
  );
}
