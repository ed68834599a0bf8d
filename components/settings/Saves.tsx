import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { download, pickFile } from '@/lib/browser/files';
import { ARCHIVE_BYTES, exportSaves, importSaves } from '@/lib/browser/saves/archive';
import { messageOf } from '@/lib/engine/refusal';
import { decodeText } from '@/lib/files/decode';
import styles from './Settings.module.css';

async function save(): Promise<void> {
  download({ name: 'statecade-saves.json', text: await exportSaves() });
}

async function load(file: File): Promise<void> {
  if (file.size > ARCHIVE_BYTES)
    throw new Error(`It is over the limit of ${ARCHIVE_BYTES >> 20} MiB`);
  await importSaves(decodeText(new Uint8Array(await file.arrayBuffer())));
}

export function Saves(): ReactElement {
  const [news, setNews] = useState({ text: '', bad: false });
  const report = (work: Promise<void>, done: string, failed: string): void =>
    void work.then(
      () => setNews({ text: done, bad: false }),
      (error: unknown) => setNews({ text: `${failed} ${messageOf(error)}.`, bad: true }),
    );
  const open = (file: File): void =>
    report(load(file), `${file.name} is imported.`, `${file.name} was not imported.`);
  return (
    <>
      <p>
        One file holds your runs, saved campaigns, levels and settings. Importing adds its runs and
        levels to those that are here.
      </p>
      <div className={styles.buttons}>
        <Button onClick={() => report(save(), 'Your saves are exported.', 'Nothing was exported.')}>
          Export
        </Button>
        <Button onClick={() => pickFile('.json', open)}>Import</Button>
        <p role="status" className={news.bad ? styles.problem : undefined}>
          {news.text}
        </p>
      </div>
    </>
  );
}
