import { useRef, useState, type ReactElement } from 'react';
import { Button } from './Button';
import styles from './ShareLink.module.css';

/** A link in a field, with a button that copies it. */
export function ShareLink({ href }: { href: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  async function copy(): Promise<void> {
    field.current?.select();
    try {
      await navigator.clipboard.writeText(href);
      setCopied(href);
    } catch {
      // Over plain HTTP there is no clipboard API. Failing this too, the link is left selected.
      if (document.execCommand('copy')) setCopied(href);
    }
  }

  return (
    <div className={styles.share}>
      <input ref={field} type="text" aria-label="Link to share" readOnly value={href} />
      <Button aria-live="polite" onClick={() => void copy()}>
        {copied === href ? 'Copied' : 'Copy link'}
      </Button>
    </div>
  );
}
