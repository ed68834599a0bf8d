import { useRef, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { copyField } from '@/components/ui/ShareLink';
import { ROUTES } from '@/lib/api/routes';
import { download } from '@/lib/browser/files';
import { useWindowEvent } from '@/lib/browser/hooks/use-window-event';
import forms from '@/components/forms/forms.module.css';
import { Buttons } from '@/components/forms/parts';

function save(name: string, code: string): void {
  const lines = [
    `Name: ${name}`,
    `Recovery code: ${code}`,
    `Sign in at ${location.origin}${ROUTES.account}`,
  ];
  download({ name: 'recovery-code.txt', text: `${lines.join('\n')}\n` });
}

/** A new recovery code, with ways to keep it. The browser asks before the page is left. */
export function RecoveryCode({ name, code }: { name: string; code: string }): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const [copied, setCopied] = useState<boolean | null>(null);
  useWindowEvent('beforeunload', (event) => event.preventDefault());
  return (
    <div className={forms.stack}>
      <p>
        <b>This recovery code is shown only once.</b> Write it down and keep it secret. It is how
        you sign in again.
      </p>
      <textarea
        ref={field}
        className={forms.code}
        aria-label="Your recovery code"
        readOnly
        // The field has the focus, so that one more press of Enter dismisses nothing.
        autoFocus
        rows={2}
        value={code}
      />
      <Buttons>
        <Button aria-live="polite" onClick={() => void copyField(field.current).then(setCopied)}>
          {copied ? 'Copied' : 'Copy'}
        </Button>
        <Button onClick={() => save(name, code)}>Download</Button>
      </Buttons>
      {copied === false && <p role="alert">This browser would not copy it. Download it instead.</p>}
    </div>
  );
}
