import { useEffect, useRef, useState, type ReactElement } from 'react';
import { enterValue } from '@/lib/browser/input/focus';
import { Button } from '@/components/ui/Button';
import styles from './OnScreenKeyboard.module.css';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.!'];

interface Props {
  readonly field: HTMLInputElement;
  readonly onClose: () => void;
}

/** A keyboard on the screen, with which a gamepad fills in a field. */
export function OnScreenKeyboard({ field, onClose }: Props): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const [text, setText] = useState(field.value);
  const [capitals, setCapitals] = useState(true);
  useEffect(() => dialog.current?.showModal(), []);

  function write(next: string): void {
    setText(next);
    enterValue(field, next);
  }

  function finish(): void {
    dialog.current?.close();
    field.form?.requestSubmit();
  }

  const label = field.labels?.[0]?.textContent ?? field.ariaLabel ?? 'Text';
  return (
    <dialog ref={dialog} className={styles.board} aria-label={label} onClose={onClose}>
      <p>{label}</p>
      <output>{text}</output>
      <div className={styles.letters}>
        {LETTERS.map((capital) => {
          const letter = capitals ? capital : capital.toLowerCase();
          return (
            <Button key={capital} onClick={() => write(text + letter)}>
              {letter}
            </Button>
          );
        })}
      </div>
      <div className={styles.row}>
        <Button onClick={() => setCapitals(!capitals)}>{capitals ? 'abc' : 'ABC'}</Button>
        <Button onClick={() => write(`${text} `)}>Space</Button>
        <Button onClick={() => write([...text].slice(0, -1).join(''))}>Delete</Button>
        <Button primary onClick={finish}>
          Done
        </Button>
      </div>
    </dialog>
  );
}
