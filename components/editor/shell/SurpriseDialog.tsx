import { useActor } from '@xstate/react';
import { useState, type ReactElement } from 'react';
import { fromPromise } from 'xstate';
import { Button } from '@/components/ui/Button';
import { generateInWorker } from '@/lib/editor/generating';
import { readCourse, type Files } from '@/lib/engine/course';
import { DIFFICULTIES } from '@/lib/engine/generator';
import { messageOf } from '@/lib/engine/refusal';
import type { Order } from '@/lib/games/generators';
import { Dialog, type DialogProps } from './Dialog';
import styles from './Surprise.module.css';

const newSeed = (): number => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

const generating = fromPromise<{ files?: Files; problem?: string }, Order>(({ input, signal }) =>
  generateInWorker(input, signal).catch((error: unknown) => ({ problem: messageOf(error) })),
);

function Surprise<Doc, Selection>(
  props: DialogProps<Doc, Selection> & { order: Order },
): ReactElement {
  const { edited, editor, onClose, order } = props;
  const [{ output: { files, problem } = {} }] = useActor(generating, { input: order });
  if (!files) {
    return (
      <p role="status" className={styles.picture}>
        {problem
          ? `No level was made. ${problem}.`
          : 'Making a level, and proving that it can be won…'}
      </p>
    );
  }
  const course = readCourse(edited.game, files);
  function open(level: Files): void {
    onClose();
    editor.attempt('Nothing was opened', () => editor.open(course.name, { files: level }));
  }
  return (
    <>
      <div className={styles.picture}>{edited.view.thumbnail(course)}</div>
      <p role="status">
        <b>{course.name}.</b> {course.about}
      </p>
      <Button primary onClick={() => open(files)}>
        Open it
      </Button>
    </>
  );
}

/** Generates levels until the maker likes one. Opening it leaves their own draft as it is. */
export function SurpriseDialog<Doc, Selection>(props: DialogProps<Doc, Selection>): ReactElement {
  const { easiest, usual, hardest } = DIFFICULTIES;
  const [order, setOrder] = useState<Order>(() => ({
    game: props.edited.game.about.id,
    seed: newSeed(),
    difficulty: usual,
  }));
  const again = (difficulty: number): void => setOrder({ ...order, seed: newSeed(), difficulty });
  return (
    <Dialog title="Surprise me" onClose={props.onClose} narrow>
      <div className={styles.surprise}>
        <Surprise key={order.seed} {...props} order={order} />
        <footer>
          <label>
            Difficulty{' '}
            <select value={order.difficulty} onChange={({ target }) => again(Number(target.value))}>
              {Array.from({ length: hardest - easiest + 1 }, (_, step) => (
                <option key={step}>{easiest + step}</option>
              ))}
            </select>
          </label>
          <Button onClick={() => again(order.difficulty)}>Another</Button>
        </footer>
      </div>
    </Dialog>
  );
}
