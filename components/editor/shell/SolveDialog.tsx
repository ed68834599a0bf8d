import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { startSolver, type SolverReport } from '@/lib/editor/solving';
import { formatTime } from '@/lib/engine/display';
import { Dialog, type DialogProps } from './Dialog';
import styles from './Dialog.module.css';

const SECONDS = 60;

function wordsFor(report: SolverReport): string {
  switch (report.type) {
    case 'searching':
      return `Searching: ${report.explored.toLocaleString('en')} positions tried.`;
    case 'found':
      return `Yes. The solver found a route of ${formatTime(report.route.reduce((sum, { ticks }) => sum + ticks, 0))}.`;
    case 'notFound':
      return `Not found${report.timeUp ? ` in ${SECONDS} seconds` : ''}. A player may still find a way, since the solver moves more coarsely than hands do.`;
    case 'failed':
      return `The search could not run. ${report.cause}.`;
  }
}

/** Searches for a win of the current level, for as long as it is open. */
export function SolveDialog<Doc, Selection>(props: DialogProps<Doc, Selection>): ReactElement {
  const { editor, onClose } = props;
  const game = editor.game.about.id;
  const { value: files, error } = useLoaded(game, () => editor.toFiles('level'));
  const [heard, hear] = useState<SolverReport>({ type: 'searching', explored: 0, fraction: 0 });
  useEffect(() => files && startSolver({ game, files, seconds: SECONDS }, hear), [game, files]);
  const report: SolverReport = error ? { type: 'failed', cause: error } : heard;
  const searching = report.type === 'searching';

  return (
    <Dialog title="Can it be won?" onClose={onClose} narrow>
      <p role="status" aria-busy={searching}>
        {wordsFor(report)}
      </p>
      {searching && <progress aria-label="How near the best route comes" value={report.fraction} />}
      <div className={styles.sources}>
        {report.type === 'found' && files && (
          <Button
            primary
            autoFocus
            onClick={() => {
              onClose();
              editor.playtest.start(files, report.route);
            }}
          >
            Watch the route
          </Button>
        )}
        <Button onClick={onClose}>{searching ? 'Cancel' : 'Back'}</Button>
      </div>
    </Dialog>
  );
}
