import { useEffect, useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/Button';
import { useLoaded } from '@/lib/browser/hooks/use-loaded';
import { startSolver, type SolverReport } from '@/lib/editor/solving';
import { formatTime } from '@/lib/engine/display';
import { Dialog, type DialogProps } from './Dialog';
import styles from './Dialog.module.css';

const SECONDS = 60;

type Standing = Exclude<SolverReport, { type: 'reviewed' }>;

function wordsFor(report: Standing): string {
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
  const { value: question, error } = useLoaded(game, async () => {
    const files = await editor.toFiles('level');
    // A mistake in another level of the pack does not hold up this one.
    return { game, files, pack: await editor.toFiles().catch(() => files), seconds: SECONDS };
  });
  const [warnings, setWarnings] = useState<readonly string[]>([]);
  const [heard, setHeard] = useState<Standing>({ type: 'searching', explored: 0, fraction: 0 });
  useEffect(
    () =>
      question &&
      startSolver(question, (news) =>
        news.type === 'reviewed' ? setWarnings(news.warnings) : setHeard(news),
      ),
    [question],
  );
  const report: Standing = error ? { type: 'failed', cause: error } : heard;
  const searching = report.type === 'searching';

  return (
    <Dialog title="Can it be won?" onClose={onClose} narrow>
      <p role="status" aria-busy={searching}>
        {wordsFor(report)}
      </p>
      {searching && <progress aria-label="How near the best route comes" value={report.fraction} />}
      {warnings.map((warning) => (
        <p key={warning} role="alert">
          {warning}.
        </p>
      ))}
      <div className={styles.sources}>
        {report.type === 'found' && (
          <Button
            primary
            autoFocus
            onClick={() => {
              onClose();
              editor.testPlay('level', report.route);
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
