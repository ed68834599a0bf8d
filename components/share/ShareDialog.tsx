import { useState, type ReactElement } from 'react';
import { TitledModal } from '@/components/forms/Modal';
import { Buttons, Field, Form, Problem } from '@/components/forms/parts';
import { Button, ButtonLink } from '@/components/ui/Button';
import { LocalOnlyNote, ShareLink } from '@/components/ui/ShareLink';
import { useOrigin } from '@/components/ui/use-origin';
import { cleanName } from '@/lib/api/player-name';
import { isRaceable } from '@/lib/api/races';
import { ROUTES } from '@/lib/api/routes';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import type { ScoreEntry } from '@/lib/browser/session/score-entry';
import type { Session } from '@/lib/browser/session/session';
import { messageOf } from '@/lib/engine/refusal';
import { EmbedCode } from './EmbedCode';
import styles from './Share.module.css';

export interface ShareDialogProps {
  readonly title: string;
  readonly session: Session;
  /** The run to challenge with. Without one, the level is shared. */
  readonly entry?: ScoreEntry;
  /** Called if the run had to be sent to the server for its link. */
  readonly onSent?: () => void;
  readonly onClose: () => void;
}

/** A link, under the picture that a chat will show for it. */
function Link({ path }: { path: string }): ReactElement {
  const origin = useOrigin();
  const url = origin + path;
  return (
    <>
      {/* eslint-disable-next-line @next/next/no-img-element -- It is served at one size. */}
      <img className={styles.preview} src={ROUTES.preview(path)} alt="" />
      <ShareLink href={url} />
      {'share' in navigator && (
        <Button primary onClick={() => navigator.share({ url }).catch(() => undefined)}>
          Send…
        </Button>
      )}
      <LocalOnlyNote origin={origin} />
    </>
  );
}

type RunProps = Pick<ShareDialogProps, 'onSent'> & { readonly entry: ScoreEntry };

function SentRun({ entry, onSent, name }: RunProps & { name: string }): ReactElement {
  const { value, error, retry } = useLoaded(name, async () => {
    if (entry.hostedId) return entry.hostedId;
    return entry
      .send(name)
      .then(({ id }) => id)
      .finally(onSent);
  });
  if (value) return <Link path={ROUTES.challenge(value)} />;
  if (!error) return <p role="status">Sending your run…</p>;
  return (
    <>
      <Problem lead="There is no link yet." text={error} />
      <Button onClick={retry}>Try again</Button>
    </>
  );
}

/** A challenge is a run on the server, so one that is not there yet is named and sent first. */
function Challenge(props: RunProps): ReactElement {
  const [name, setName] = useState(props.entry.name);
  const [problem, setProblem] = useState<string | null>(null);
  if (name !== null) return <SentRun {...props} name={name} />;
  function sign(typed: string): void {
    try {
      props.entry.sign(cleanName(typed));
      setName(props.entry.name);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return (
    <Form onSubmit={(field) => sign(field('name'))}>
      <Field label="Who is it from? The run goes on the leaderboard under this name." name="name" />
      <Problem text={problem} />
      <Button primary type="submit">
        Get the link
      </Button>
    </Form>
  );
}

export default function ShareDialog(props: ShareDialogProps): ReactElement {
  const { title, session, entry, onSent, onClose } = props;
  const [game, level] = [session.game.about.id, session.listing];
  return (
    <TitledModal title={title} onClose={onClose}>
      {entry ? <Challenge {...{ entry, onSent }} /> : <Link path={ROUTES.play(game, level.id)} />}
      <EmbedCode {...{ game, level }} />
      <Buttons>
        {isRaceable(level) && (
          <ButtonLink href={ROUTES.newRace(`${game}/${level.id}`)}>Race it live</ButtonLink>
        )}
        <Button onClick={onClose}>Close</Button>
      </Buttons>
    </TitledModal>
  );
}
