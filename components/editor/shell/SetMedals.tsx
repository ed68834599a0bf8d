import { useEffect, useEffectEvent, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import type { Editor } from '@/lib/editor/editor';
import { setMedals } from '@/lib/editor/marks';
import { proofOf } from '@/lib/editor/proof';
import { startSolver } from '@/lib/editor/solving';
import type { Hold } from '@/lib/engine/input';
import { CommandButton } from './CommandButton';
import { Dialog, type DialogProps } from './Dialog';
import styles from './Dialog.module.css';
import { Row } from './fields';

const SECONDS = 20;

function Searching<Doc, Selection>(
  props: Omit<DialogProps<Doc, Selection>, 'edited'>,
): ReactElement {
  const { editor, onClose } = props;
  const { value: proof, error } = useLoaded('level', async () =>
    proofOf(editor.game, await editor.toFiles('level')),
  );
  function finish(route?: readonly Hold[]): void {
    onClose();
    if (proof) editor.attempt('The medals were not set', () => setMedals(editor, proof, route));
  }
  const onSearched = useEffectEvent(finish);
  useEffect(() => {
    const files = proof?.replay.files;
    if (!files) return;
    const question = { game: editor.game.about.id, files, seconds: SECONDS };
    return startSolver(question, (news) => {
      if (news.type === 'found') onSearched(news.route);
      if (news.type === 'notFound' || news.type === 'failed') onSearched();
    });
  }, [editor, proof]);
  return (
    <Dialog title="Set medals" onClose={onClose} narrow>
      <p role="status" aria-busy={!error}>
        {error ? `${error}.` : `The solver is playing the level, for ${SECONDS} seconds at most.`}
      </p>
      <div className={styles.sources}>
        {proof && proof.wins.length > 0 && (
          <Button onClick={() => finish()}>Use my win alone</Button>
        )}
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

/** One press sets the current level's marks from its maker's win and the solver's. */
export function SetMedals<Doc, Selection>(props: { editor: Editor<Doc, Selection> }): ReactElement {
  const [isSearching, setSearching] = useState(false);
  return (
    <Row>
      <CommandButton command={{ label: 'Set medals from wins', run: () => setSearching(true) }}>
        Set medals from wins
      </CommandButton>
      {isSearching && <Searching {...props} onClose={() => setSearching(false)} />}
    </Row>
  );
}
