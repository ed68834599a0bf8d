import { useState, type ReactElement, type SyntheticEvent } from 'react';
import { useRequest } from '@/components/forms/use-request';
import { Button } from '@/components/ui/Button';
import type { PublishedLevel } from '@/lib/api/community';
import { cleanName } from '@/lib/api/player-name';
import { asPlayer } from '@/lib/browser/account/actions';
import { publishLevel, reviseLevel } from '@/lib/browser/network/community';
import { account, currentOwner, ownerNamed, playAs } from '@/lib/browser/saves/account';
import { useSlot } from '@/lib/browser/saves/slot';
import type { Origin, Publication } from '@/lib/editor/origin';
import type { Replay } from '@/lib/engine/replay';
import styles from './Publish.module.css';

interface Props {
  readonly replay: Replay;
  /** The level to revise. Without one, a new level is made. */
  readonly target: Publication | undefined;
  readonly remixOf: Origin['remixOf'];
  readonly onPublished: (level: PublishedLevel) => void;
}

export function PublishForm({ replay, target, remixOf, onPublished }: Props): ReactElement {
  const [name, setName] = useState(currentOwner().name ?? '');
  const [unlisted, setUnlisted] = useState(false);
  const signedIn = useSlot(account);

  async function publish(): Promise<PublishedLevel> {
    const author = ownerNamed(cleanName(name));
    const sent = { name: author.name, player: author.player ?? null, replay, unlisted, remixOf };
    const level = await asPlayer(() => publishLevel(sent));
    if (currentOwner().name === null) playAs(author.name);
    return level;
  }
  const request = useRequest(async () =>
    onPublished(await (target ? reviseLevel(target.id, replay) : publish())),
  );
  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    request.submit();
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      {!target && (
        <>
          <label className={styles.tick}>
            <input type="checkbox" checked={unlisted} onChange={() => setUnlisted(!unlisted)} />
            Unlisted: only for people with the link
          </label>
          <label className={styles.name}>
            Your name, as its author
            <input
              value={name}
              autoComplete="nickname"
              spellCheck={false}
              onChange={({ target: field }) => setName(field.value)}
            />
          </label>
        </>
      )}
      <Button primary type="submit">
        {request.isWorking ? 'Checking…' : target ? 'Update it' : 'Publish it'}
      </Button>
      {!target && signedIn && !ownerNamed(name.trim()).player && (
        <p>
          Under this name it is a guest’s level, and not <bdi>{signedIn.name}</bdi>’s.
        </p>
      )}
      {!target && remixOf && <p>Its page credits the level that you started from.</p>}
      {request.problem && <p role="alert">It was not published. {request.problem}.</p>}
    </form>
  );
}
