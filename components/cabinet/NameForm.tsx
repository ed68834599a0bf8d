import { useId, useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { Button } from '@/components/ui/Button';
import { cleanName } from '@/lib/api/player-name';
import { messageOf } from '@/lib/engine/refusal';
import styles from './Panel.module.css';

interface Props {
  readonly onName: (name: string) => void;
  readonly onCancel?: () => void;
  readonly autoFocus: boolean;
  /** Another way to say who is playing, such as a button that signs in. */
  readonly children?: ReactNode;
}

export function NameForm({ onName, onCancel, autoFocus, children }: Props): ReactElement {
  const id = useId();
  const [typed, setTyped] = useState('');
  const [problem, setProblem] = useState<string | null>(null);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    try {
      onName(cleanName(typed));
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <form className={styles.entry} onSubmit={submit}>
      <label htmlFor={id}>Your name, for the leaderboard</label>
      <div className={styles.inline}>
        <input
          id={id}
          name="name"
          value={typed}
          autoFocus={autoFocus}
          autoComplete="nickname"
          spellCheck={false}
          aria-invalid={problem !== null}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            // A letter that is still held from play would fill the field.
            if (event.repeat && event.key.length === 1) event.preventDefault();
            if (event.key !== 'Escape') return;
            event.currentTarget.blur();
            onCancel?.();
          }}
        />
        <Button primary={autoFocus} type="submit">
          Submit
        </Button>
      </div>
      <div className={styles.inline}>
        {children}
        {onCancel && <small className={styles.escape}>Esc skips this</small>}
      </div>
      {problem && <p role="alert">{problem}.</p>}
    </form>
  );
}
