import Link from 'next/link';
import { memo, useEffect, useMemo, useRef, type ReactElement } from 'react';
import type { AnyStateMachine } from 'xstate';
import { useStore } from 'zustand';
import { Diagram } from '@/components/charts/Diagram';
import type { Marker } from '@/components/stage/XRaySlot';
import { Button } from '@/components/ui/Button';
import { ROUTES } from '@/lib/api/routes';
import { reveal } from '@/lib/browser/input/framed';
import { layOut } from '@/lib/charts/layout';
import { outlineOf } from '@/lib/charts/outline';
import type { Snapshot } from '@/lib/engine/chart';
import type { Game } from '@/lib/engine/game';
import type { RunStore } from '@/lib/play/run-store';
import { activeIds, activeLeaves, chartName, XRay } from '@/lib/play/x-ray';
import { HitBoxes } from './HitBoxes';
import type { Stepper, Watched } from './use-x-ray';
import styles from './XRay.module.css';

/**
 * One button for each of the game's charts, so that none moves as entities come and go. Pressed again,
 * a button moves on to the next entity of its kind.
 */
function EntityPicker({ xRay, game }: { xRay: XRay; game: Game }): ReactElement {
  const kinds = [...new Set(game.charts.map(({ machine }) => machine.id as string))];
  const present = useStore(xRay.view, ({ entities }) =>
    [...new Set(entities.map(chartName))].join(),
  );
  const current = useStore(xRay.view, ({ selected }) => selected && chartName(selected));
  function pick(kind: string): void {
    const { entities, selected } = xRay.view.getState();
    const peers = entities.filter((each) => chartName(each) === kind);
    xRay.select(peers[(peers.findIndex((each) => each === selected) + 1) % peers.length]);
  }
  return (
    <div className={styles.picker} role="group" aria-label="Entity">
      {kinds.map((kind) => (
        <button
          key={kind}
          type="button"
          aria-pressed={kind === current}
          disabled={!present.split(',').includes(kind)}
          onClick={() => pick(kind)}
        >
          {kind}
        </button>
      ))}
    </div>
  );
}

const LiveChart = memo(function LiveChart({ snapshot }: { snapshot: Snapshot }): ReactElement {
  const machine = snapshot.xstate.machine as AnyStateMachine;
  const state = useMemo(() => layOut(outlineOf(machine)), [machine]);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    reveal(frame.current?.querySelector('[data-lit]'), { block: 'nearest', inline: 'nearest' });
  }, [snapshot]);
  return (
    <div ref={frame} className={styles.chart} tabIndex={0} role="group" aria-label="Chart">
      <Diagram state={state} active={activeIds(snapshot)} />
    </div>
  );
});

/** What the active state of each region means. */
function ActiveStates({ snapshot }: { snapshot: Snapshot }): ReactElement {
  return (
    <ul className={styles.states} tabIndex={0} aria-label="Active states">
      {activeLeaves(snapshot).map(({ id, key, description }) => (
        <li key={id}>
          <b>{key}</b> {description}
        </li>
      ))}
    </ul>
  );
}

function Log({ xRay }: { xRay: XRay }): ReactElement {
  const log = useStore(xRay.view, (view) => view.log);
  return (
    <ol className={styles.log} aria-label="Last transitions">
      {log.length === 0 && <li>No transition since the X-ray began to look.</li>}
      {log.map(({ tick, event, entered }, place) => (
        <li key={place}>
          <span>{tick}</span> {event} {entered && <b>→ {entered}</b>}
        </li>
      ))}
    </ol>
  );
}

function Tick({ store }: { store: RunStore }): ReactElement {
  return <output aria-live="off">tick {useStore(store, ({ world }) => world.tick)}</output>;
}

interface Props {
  readonly run: Watched;
  readonly stepper: Stepper;
  readonly onDrawing: (drawing: { marker: Marker } | null) => void;
  readonly onClose: () => void;
}

/** The selected entity's chart, lit as the run goes. */
export default function XRayPanel({ run, stepper, onDrawing, onClose }: Props): ReactElement {
  const { game, store } = run;
  const xRay = useMemo(() => new XRay(game, store), [game, store]);
  const snapshot = useStore(xRay.view, (view) => view.snapshot);
  useEffect(() => xRay.watch(), [xRay]);
  useEffect(() => {
    onDrawing({ marker: (unit) => <HitBoxes {...{ xRay, unit }} /> });
    return () => onDrawing(null);
  }, [xRay, onDrawing]);

  return (
    <aside className={styles.panel} aria-label="X-ray" data-x-ray>
      <header>
        <h1>X-ray</h1>
        <Tick store={store} />
        <Link href={ROUTES.charts} prefetch={false}>
          All charts
        </Link>
        <button type="button" aria-label="Close the X-ray" onClick={onClose}>
          ×
        </button>
      </header>
      <EntityPicker {...{ xRay, game }} />
      {snapshot && <LiveChart snapshot={snapshot} />}
      {snapshot && <ActiveStates snapshot={snapshot} />}
      <Log xRay={xRay} />
      <footer>
        <Button disabled={!stepper.canStep} onClick={stepper.toggle}>
          {stepper.isFrozen ? 'Run' : 'Freeze'}
        </Button>
        <Button disabled={!stepper.canStep} onClick={stepper.step}>
          Step
        </Button>
        {stepper.warning && <p>{stepper.warning}</p>}
      </footer>
    </aside>
  );
}
