import { useState, type ReactElement } from 'react';
import { useStore } from 'zustand';
import { EmbedCode } from '@/components/share/EmbedCode';
import { Button, ButtonLink } from '@/components/ui/Button';
import { LocalOnlyNote, ShareLink } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import type { PublishedLevel } from '@/lib/api/community';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { browseLevels } from '@/lib/browser/network/community';
import type { Scope } from '@/lib/editor/editor';
import { publicationOf } from '@/lib/editor/origin';
import { proofOf } from '@/lib/editor/proof';
import { counted } from '@/lib/engine/display';
import { Dialog, type DialogProps } from '../Dialog';
import dialog from '../Dialog.module.css';
import { Options } from './Options';
import styles from './Publish.module.css';
import { PublishForm } from './PublishForm';

function Unproven({ scope, onPlay }: { scope: Scope; onPlay: () => void }): ReactElement {
  return (
    <>
      <ol className={styles.steps}>
        <li>
          <b>Win it yourself</b> in test play, from the start, with assist off. The win holds until
          you change how it plays.
        </li>
        <li>
          <b>Publish.</b> The server plays your win again, so everyone knows that it can be won.
        </li>
      </ol>
      <div className={dialog.sources}>
        <Button primary onClick={onPlay}>
          {scope === 'all' ? 'Play the pack' : 'Play this level'}
        </Button>
      </div>
    </>
  );
}

function newsOf({ copyOf, revision, unlisted, withdrawn }: PublishedLevel): string {
  const done = revision > 1 ? `Revision ${revision} is published` : 'Published';
  if (withdrawn)
    return `Revision ${revision} is stored. The level stays withdrawn until you put it back, on its page.`;
  if (copyOf !== null) {
    return `${done}, as a copy: it plays the same as an earlier level, so only its link leads to it.`;
  }
  if (revision > 1) return `${done}, at the same link.`;
  return `${done}${unlisted ? ', for those with the link' : ''}. It has a leaderboard of its own, and your run is on it.`;
}

function Published({ level }: { level: PublishedLevel }): ReactElement {
  const { game, id } = level;
  const origin = useOrigin();
  return (
    <>
      <p role="status">{newsOf(level)}</p>
      <ShareLink href={origin + ROUTES.play(game, id)} />
      <LocalOnlyNote origin={origin} />
      <EmbedCode game={game} level={level} />
      <div className={dialog.sources}>
        <ButtonLink primary href={ROUTES.published(id)}>
          See its page
        </ButtonLink>
      </div>
    </>
  );
}

type Props<Doc, Selection> = DialogProps<Doc, Selection> & {
  readonly onPublished: (level: PublishedLevel) => void;
};

/** What to publish and where, and then either the form or what is still needed. */
function Choosing<Doc, Selection>(props: Props<Doc, Selection>): ReactElement {
  const { edited, editor, onClose, onPublished } = props;
  const origin = useStore(editor.library.origin);
  const { isPack } = editor;
  const lastScope = editor.lastTested ?? (origin.published?.[0]?.place === null ? 'all' : 'level');
  const [scope, setScope] = useState<Scope>(isPack ? lastScope : 'level');
  const [choice, setChoice] = useState<'update' | 'new'>('update');
  const { value: proof, error } = useLoaded(scope, async () =>
    proofOf(editor.game, await editor.toFiles(scope)),
  );
  const place = scope === 'all' ? null : editor.adapter.placeOf(editor.document.mark);
  const published = proof && publicationOf(origin, { ...proof.course, place });
  const target = choice === 'update' ? published : undefined;
  const isSamePlay = target !== undefined && target.hash === proof?.course.hash;

  function note(level: PublishedLevel): void {
    editor.attempt('This browser is not keeping your draft', () =>
      editor.library.notePublished(level, place),
    );
    onPublished(level);
  }
  function play(): void {
    onClose();
    editor.testPlay(scope);
  }
  return (
    <>
      {isPack && (
        <Options
          label="What to publish"
          options={{ level: 'This level alone', all: 'The whole pack, as one run' }}
          value={scope}
          onChange={setScope}
        />
      )}
      {published && (
        <Options
          label="Where to publish it"
          options={{ update: `Update “${published.name}”`, new: 'As a new level' }}
          value={target ? 'update' : 'new'}
          onChange={setChoice}
        />
      )}
      {error && <p role="alert">It cannot be published yet. {error}.</p>}
      {proof && (
        <div className={styles.proof}>
          <div>{edited.view.thumbnail(proof.course)}</div>
          <h3>{proof.course.name}</h3>
          <p>
            {proof.course.campaign && `A pack of ${counted(proof.course.levels.length, 'level')}. `}
            {target && isSamePlay && 'It plays as before, so its board and attempts stay.'}
            {target &&
              !isSamePlay &&
              'It plays differently, so a new board begins. The old one is kept.'}
            {!target && proof.wins.length > 0 && 'You won it, and your run goes with it.'}
          </p>
        </div>
      )}
      {proof && (isSamePlay || proof.wins.length > 0) ? (
        <PublishForm
          key={target?.id}
          replay={proof.replay}
          target={target}
          remixOf={origin.remixOf}
          onPublished={note}
        />
      ) : (
        proof && <Unproven scope={scope} onPlay={play} />
      )}
    </>
  );
}

/** Sends the author's win, which carries the level, to Community. */
export function PublishDialog<Doc, Selection>(props: DialogProps<Doc, Selection>): ReactElement {
  const { value: page } = useLoaded('publishing', () => browseLevels({ limit: '1' }));
  const [level, setLevel] = useState<PublishedLevel>();
  return (
    <Dialog title="Publish" onClose={props.onClose} narrow>
      {page?.publishing === false ? (
        <p role="status">
          This host has turned publishing off. Share still gives you a link or a file.
        </p>
      ) : level ? (
        <Published level={level} />
      ) : (
        <Choosing {...props} onPublished={setLevel} />
      )}
    </Dialog>
  );
}
