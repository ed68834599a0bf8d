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

interface FieldProps {
  readonly text: string;
  readonly label: string;
  /** What the text is, as in "Copy link". */
  readonly noun: string;
}

/** Text in a field, with a button that copies it. */
export function CopyField({ text, label, noun }: FieldProps): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState<string | null>(null);

  return (
    <div className={styles.share}>
      <input ref={field} type="text" aria-label={label} readOnly value={text} />
      <Button
        aria-live="polite"
        onClick={() => void copyField(field.current).then((done) => done && setCopied(text))}
      >
        {copied === text ? 'Copied' : `Copy ${noun}`}
      </Button>
    </div>
  );
}

export function ShareLink({ href }: { href: string }): ReactElement {
  return <CopyField text={href} label="Link to share" noun="link" />;
}

/** Warns that an origin's links lead nowhere on other devices, if that is so. */
export function LocalOnlyNote({ origin }: { origin: string }): ReactElement | null {
  if (!origin || !isLoopback(origin)) return null;
  return (
    <p className={styles.localOnly}>
      This address works only on this computer. Open the arcade by its network address to invite
      others.
    </p>
  );
}
