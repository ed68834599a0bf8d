import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { useStore } from 'zustand';
import { EmbedCode } from '@/components/share/EmbedCode';
import { Button, ButtonLink } from '@/components/ui/Button';
import { LocalOnlyNote, ShareLink } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import type { PublishedLevel } from '@/lib/api/community';
import { cleanName } from '@/lib/api/player-name';
import { ROUTES } from '@/lib/api/routes';
import { asPlayer } from '@/lib/browser/account/actions';
import { messageOf, useLoaded } from '@/lib/browser/hooks/use-loaded';
import { browseLevels, publishLevel } from '@/lib/browser/network/community';
import { account, currentOwner, ownerNamed, playAs } from '@/lib/browser/saves/account';
import { useSlot } from '@/lib/browser/saves/slot';
import type { Scope } from '@/lib/editor/editor';
import type { Proof } from '@/lib/editor/playtest';
import { Dialog, type DialogProps } from './Dialog';
import styles from './Dialog.module.css';

function Unproven<Doc, Selection>({ editor, onClose }: DialogProps<Doc, Selection>): ReactElement {
  const play = (scope: Scope): void => {
    onClose();
    editor.testPlay(scope);
  };
  return (
    <>
      <ol className={styles.steps}>
        <li>
          <b>Name it and finish it.</b> Any edit cancels a win.
        </li>
        <li>
          <b>Win it yourself</b> in test play, with assist off.
        </li>
        <li>
          <b>Publish.</b> The server plays your win again, so everyone knows that it can be won.
        </li>
      </ol>
      <div className={styles.sources}>
        <Button primary onClick={() => play('level')}>
          Play this level
        </Button>
        {editor.isPack && <Button onClick={() => play('all')}>Play the pack</Button>}
      </div>
    </>
  );
}

function Published({ level }: { level: PublishedLevel }): ReactElement {
  const { game, id } = level;
  const origin = useOrigin();
  return (
    <>
      <p role="status">Published. It has a leaderboard of its own, and your run is on it.</p>
      <ShareLink href={origin + ROUTES.play(game, id)} />
      <LocalOnlyNote origin={origin} />
      <EmbedCode game={game} level={level} />
      <div className={styles.sources}>
        <ButtonLink primary href={ROUTES.community}>
          See it in Community
        </ButtonLink>
      </div>
    </>
  );
}

function Signing({ proof }: { proof: Proof }): ReactElement {
  const [name, setName] = useState(currentOwner().name ?? '');
  const signedIn = useSlot(account);
  const [state, setState] = useState<{ sending?: true; problem?: string; level?: PublishedLevel }>(
    {},
  );

  async function send(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (state.sending) return;
    setState({ sending: true });
    try {
      const author = ownerNamed(cleanName(name));
      const level = await asPlayer(() =>
        publishLevel(author.name, proof.replay, author.player ?? null),
      );
      setState({ level });
      if (currentOwner().name === null) playAs(author.name);
    } catch (error) {
      setState({ problem: messageOf(error) });
    }
  }

  if (state.level) return <Published level={state.level} />;
  return (
    <form className={styles.signing} onSubmit={(event) => void send(event)}>
      <label>
        Your name, as its author
        <input
          value={name}
          autoComplete="nickname"
          spellCheck={false}
          onChange={({ target }) => setName(target.value)}
        />
      </label>
      <Button primary type="submit">
        {state.sending ? 'Checking…' : 'Publish it'}
      </Button>
      {signedIn && !ownerNamed(name.trim()).player && (
        <p>
          Under this name it is a guest’s level, and not <bdi>{signedIn.name}</bdi>’s.
        </p>
      )}
      {state.problem && <p role="alert">It was not published. {state.problem}.</p>}
    </form>
  );
}

/** Sends the author's win, which carries the level, to the community page. */
export function PublishDialog<Doc, Selection>(props: DialogProps<Doc, Selection>): ReactElement {
  const { proof } = useStore(props.editor.playtest.store);
  const { value: page } = useLoaded('publishing', () => browseLevels({ limit: '1' }));
  const isOff = page?.publishing === false;
  return (
    <Dialog title="Publish" onClose={props.onClose} narrow>
      {isOff && (
        <p role="status">
          This host has turned publishing off. Share still gives you a link or a file.
        </p>
      )}
      {!isOff && !proof && <Unproven {...props} />}
      {!isOff && proof && (
        <>
          <div className={styles.proof}>
            <div>{props.edited.view.thumbnail(proof.course)}</div>
            <h3>{proof.course.name}</h3>
            <p>
              You won it, and your run goes with it. You can withdraw it later from this browser.
            </p>
          </div>
          <Signing proof={proof} />
        </>
      )}
    </Dialog>
  );
}
