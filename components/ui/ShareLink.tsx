import { useRef, useState, type ReactElement } from 'react';
import { Button } from './Button';
import styles from './ShareLink.module.css';

/** Copies a field's text, and says whether that worked. If not, the text is left selected. */
export async function copyField(
  field: HTMLInputElement | HTMLTextAreaElement | null,
): Promise<boolean> {
  field?.select();
  try {
    await navigator.clipboard.writeText(field?.value ?? '');
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API.
    return document.execCommand('copy');
  }
}

/** Host names that, on any other device, lead to that device itself. */
const LOOPBACK = /^(localhost|.*\.localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/;

/** Whether a link works only on this computer. */
export const isLoopback = (href: string): boolean => LOOPBACK.test(new URL(href).hostname);

/** A link in a field, with a button that copies it. */
export function ShareLink({ href }: { href: string }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  return (
    <div className={styles.share}>
      <input ref={field} type="text" aria-label="Link to share" readOnly value={href} />
      <Button
        aria-live="polite"
        onClick={() => void copyField(field.current).then((done) => done && setCopied(href))}
      >
        {copied === href ? 'Copied' : 'Copy link'}
      </Button>
    </div>
  );
}
