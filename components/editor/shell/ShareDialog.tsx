import { useRef, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { copyField, ShareLink } from '@/components/ui/ShareLink';
import { ROUTES } from '@/lib/api/routes';
import { download } from '@/lib/browser/files';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { toOneFile } from '@/lib/editor/saving';
import { messageOf } from '@/lib/engine/refusal';
import { LONGEST_LINK, writeLink } from '@/lib/files/share-link';
import { Dialog, type DialogProps } from './Dialog';
import styles from './Dialog.module.css';
import { newestRulesOf } from '@/lib/engine/versions';

const count = (number: number): string => number.toLocaleString('en');

function LinkAndFile<Doc, Selection>({ editor }: DialogProps<Doc, Selection>): ReactElement {
  const { value, error } = useLoaded('share', async () => {
    const files = await editor.toFiles();
    const link = writeLink({ files, rules: newestRulesOf(editor.game) });
    const href = location.origin + ROUTES.shared(editor.game.about.id, link);
    return { href, file: toOneFile(editor.adapter.nameOf(editor.document.mark.doc), files) };
  });
  if (error) return <p role="alert">It cannot be shared yet. {error}.</p>;
  if (!value) return <p>Packing…</p>;
  const { href, file } = value;
  const fits = href.length <= LONGEST_LINK;
  return (
    <>
      <section aria-label="As a link">
        <h3>As a link</h3>
        {fits ? (
          <>
            <p>The whole {editor.isPack ? 'pack' : 'level'} is in the link. Nothing is uploaded.</p>
            <ShareLink href={href} />
          </>
        ) : (
          <p role="status">
            This is too big for a link: it would take {count(href.length)} characters, and the limit
            is {count(LONGEST_LINK)}. Send the file instead.
          </p>
        )}
      </section>
      <section aria-label="As a file">
        <h3>As a file</h3>
        <div className={styles.sources}>
          <Button primary={!fits} onClick={() => download(file)}>
            Export
          </Button>
          <p>
            {file.name}, {count(Math.ceil(file.size / 1024))} KiB. Drop it on level select to play.
          </p>
        </div>
      </section>
    </>
  );
}

function AsText<Doc, Selection>({ editor, onClose }: DialogProps<Doc, Selection>): ReactElement {
  const field = useRef<HTMLTextAreaElement>(null);
  const written = useLoaded('text', () => editor.adapter.toText(editor.document.shown));
  const [typed, setTyped] = useState<string | null>(null);
  const [copied, setCopied] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const text = typed ?? written.value ?? '';
  const apply = (): void => {
    try {
      editor.takeText(text);
      onClose();
    } catch (error) {
      setProblem(messageOf(error));
    }
  };
  return (
    <section aria-label="As text">
      <h3>As text</h3>
      <textarea
        ref={field}
        aria-label="Level text"
        rows={7}
        wrap="off"
        spellCheck={false}
        value={text}
        onChange={({ target }) => setTyped(target.value)}
      />
      {problem && <p role="alert">{problem}</p>}
      <div className={styles.sources}>
        <Button
          aria-live="polite"
          onClick={() => void copyField(field.current).then((done) => done && setCopied(text))}
        >
          {copied === text ? 'Copied' : 'Copy text'}
        </Button>
        {typed === null ? (
          <p>Or paste another level’s text over it.</p>
        ) : (
          <Button primary onClick={apply}>
            Use this text
          </Button>
        )}
      </div>
    </section>
  );
}

/** The ways that a level travels without a server. */
export function ShareDialog<Doc, Selection>(props: DialogProps<Doc, Selection>): ReactElement {
  return (
    <Dialog title="Share" onClose={props.onClose} narrow>
      <LinkAndFile {...props} />
      <AsText {...props} />
    </Dialog>
  );
}
