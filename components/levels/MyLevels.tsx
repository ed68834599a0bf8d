/** The section of level select for the player's own levels, which is also where files come in. */

import { useState, type ReactElement } from 'react';
import type { LoadedGame } from '@/components/games';
import { Button, ButtonLink } from '@/components/ui/Button';
import { DropSign, useFileDrop } from '@/components/ui/FileDrop';
import { KeepingNote } from '@/components/ui/KeepingNote';
import { listingOf, type Catalogue } from '@/lib/api/catalogue';
import { CUSTOM_ID } from '@/lib/api/level-source';
import { ROUTES } from '@/lib/api/routes';
import { messageOf, useLoaded } from '@/lib/browser/hooks/use-loaded';
import { listMyLevels, removeMyLevel, type MyLevel } from '@/lib/browser/saves/my-levels';
import { chooseFiles, droppedFiles, type PickedFile } from '@/lib/editor/import/picked-files';
import { readCourse, type Course } from '@/lib/engine/course';
import type { Game } from '@/lib/engine/game';
import { levelsIn } from '@/lib/engine/pack';
import { BrokenCard } from './HostLevels';
import { ImportReport, type Outcome } from './ImportReport';
import { LevelCard } from './LevelCard';
import styles from './LevelSelect.module.css';

interface Card {
  readonly saved: MyLevel;
  readonly course?: Course;
  /** Its place in a pack of several, from 1. */
  readonly level?: number;
  readonly fault?: string;
}

/** A pack has a card for its campaign, and one for each of its levels. */
function cardsOf(game: Game, saved: MyLevel): Card[] {
  try {
    const course = readCourse(game, saved.files);
    const levels = course.campaign ? levelsIn(game, saved.files) : [];
    return [
      { saved, course },
      ...levels.map((each, place) => ({ saved, course: each.course, level: place + 1 })),
    ];
  } catch (error) {
    return [{ saved, fault: messageOf(error) }];
  }
}

export function MyLevels({
  catalogue,
  loaded,
}: {
  catalogue: Catalogue;
  loaded: LoadedGame;
}): ReactElement {
  const { game } = loaded;
  const { about } = catalogue;
  const { value: cards = [], retry: reload } = useLoaded(about.id, async () =>
    (await listMyLevels(game)).flatMap((saved) => cardsOf(game, saved)),
  );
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

  function actions({ saved, course, level }: Card): ReactElement {
    const name = `"${course?.name ?? saved.name}"${course?.campaign ? ' and its levels' : ''}`;
    const remove = (): unknown =>
      confirm(`Delete ${name} from this browser?`) && removeMyLevel(saved.id).then(reload);
    return (
      <footer>
        <a href={ROUTES.editor(about.id, saved.id, level)}>Edit</a>
        {!level && (
          <button type="button" onClick={remove}>
            Delete
          </button>
        )}
      </footer>
    );
  }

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
      {cards.length > 0 && (
        <KeepingNote advice="Keep their files, or export all your saves in Settings." />
      )}
      {outcome && <ImportReport outcome={outcome} here={about.id} />}
      {cards.length > 0 && (
        <ul className={styles.cards}>
          {cards.map((card) => {
            const { saved, course, level, fault = '' } = card;
            const key = `${saved.id} ${level}`;
            if (!course)
              return (
                <BrokenCard key={key} file={saved.name} fault={fault}>
                  {actions(card)}
                </BrokenCard>
              );
            return (
              <LevelCard
                key={key}
                {...{ catalogue, loaded }}
                level={listingOf(game, CUSTOM_ID, course, saved.files)}
                badge={
                  course.campaign
                    ? `Pack of ${course.levels.length}`
                    : level
                      ? `No. ${level}`
                      : 'Mine'
                }
                href={ROUTES.mine(about.id, saved.id, level)}
                course={course}
              >
                {actions(card)}
              </LevelCard>
            );
          })}
        </ul>
      )}
      {hovering && <DropSign />}
    </section>
  );
}
