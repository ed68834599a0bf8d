/** The section of level select for the player's own levels, which is also where files come in. */

import { useState, type ReactElement } from 'react';
import type { LoadedGame } from '@/components/games';
import { Button, ButtonLink } from '@/components/ui/Button';
import { DropSign, useFileDrop } from '@/components/ui/FileDrop';
import { KeepingNote } from '@/components/ui/KeepingNote';
import { type Catalogue } from '@/lib/api/catalogue';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { listMyLevels } from '@/lib/browser/saves/my-levels';
import { chooseFiles, droppedFiles, type PickedFile } from '@/lib/editor/import/picked-files';
import { messageOf } from '@/lib/engine/refusal';
import { ImportReport, type Outcome } from './ImportReport';
import styles from './LevelSelect.module.css';
import { SavedPack } from './SavedPack';

export function MyLevels({
  catalogue,
  loaded,
}: {
  catalogue: Catalogue;
  loaded: LoadedGame;
}): ReactElement {
  const { game } = loaded;
  const { about } = catalogue;
  const { value: packs = [], retry: reload } = useLoaded(about.id, () => listMyLevels(game));
  const [outcome, setOutcome] = useState<Outcome | null>(null);

  async function take(picked: Promise<PickedFile[]> | PickedFile[]): Promise<void> {
    setOutcome({ reading: true });
    try {
      const [found, { importFiles }] = await Promise.all([picked, import('@/lib/editor/import')]);
      setOutcome({ imported: await importFiles(found, game) });
      reload();
    } catch (error) {
      setOutcome({ failure: messageOf(error) });
    }
  }
  const hovering = useFileDrop((transfer) => void take(droppedFiles(transfer)));

  return (
    <section id="my-levels" className={styles.section} aria-label="My levels">
      <h2>My levels</h2>
      <div className={styles.tray}>
        <p>Drop level files, a folder or a zip anywhere on this page. They stay in this browser.</p>
        <ButtonLink href={ROUTES.newLevel(about.id)}>Make one</ButtonLink>
        <Button onClick={() => chooseFiles('files', (found) => void take(found))}>Add files</Button>
        <Button onClick={() => chooseFiles('folder', (found) => void take(found))}>
          Add a folder
        </Button>
      </div>
      {packs.length > 0 && (
        <KeepingNote advice="Keep their files, or export all your saves in Settings." />
      )}
      {outcome && <ImportReport outcome={outcome} here={about.id} />}
      {packs.length > 0 && (
        <ul className={styles.cards}>
          {packs.map((saved) => (
            <SavedPack key={saved.id} {...{ catalogue, loaded, saved }} onChange={reload} />
          ))}
        </ul>
      )}
      {hovering && <DropSign />}
    </section>
  );
}
