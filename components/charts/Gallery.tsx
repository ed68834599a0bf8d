import type { ReactElement } from 'react';
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { accentOf } from '@/components/ui/accent';
import { ROUTES } from '@/lib/api/routes';
import { exportName, type ChartGroup } from '@/lib/charts/catalogue';
import { layOut } from '@/lib/charts/layout';
import { outlineOf } from '@/lib/charts/outline';
import { Diagram } from './Diagram';
import styles from './Gallery.module.css';

function StateList({ node }: { node: AnyStateNode }): ReactElement | null {
  const states = Object.values(node.states);
  if (states.length === 0) return null;
  return (
    <ul>
      {states.map((state) => (
        <li key={state.key}>
          <b>{state.key}</b> {state.description}
          <StateList node={state} />
        </li>
      ))}
    </ul>
  );
}

function ChartCard({ machine, file }: { machine: AnyStateMachine; file: string }): ReactElement {
  const state = layOut(outlineOf(machine));
  return (
    <article className={styles.card} style={{ width: state.width + 2 }}>
      <header>
        <h3>{machine.id}</h3>
        <a href={`${ROUTES.charts}/${file}`} download aria-label={`Export JSON: ${file}`}>
          Export JSON
        </a>
      </header>
      <p>{machine.root.description}</p>
      {/* A diagram wider than the page scrolls, so it must take the keyboard's focus. */}
      <figure tabIndex={0} aria-label={machine.id}>
        <Diagram state={state} />
      </figure>
      <details>
        <summary>What each state means</summary>
        <StateList node={machine.root} />
      </details>
    </article>
  );
}

export function Gallery({ groups }: { groups: readonly ChartGroup[] }): ReactElement {
  return (
    <>
      <header className={styles.heading}>
        <h1>Statecharts</h1>
        <p>
          Every behaviour in the arcade, drawn from the machine that runs it. ● marks where a part
          begins, [brackets] hold a condition, and a game’s timers count ticks, 60 to a second. To
          watch them at work, press <kbd>`</kbd>, the key under Esc, in any game or replay.
        </p>
        <p>
          To open a chart in Stately’s editor, export it and import the JSON there inside{' '}
          <code>createMachine(…)</code>. Exported timers count milliseconds.
        </p>
        <nav aria-label="Games">
          {groups.map(({ id, title, game }) => (
            <a key={id} href={`#${id}`} style={game ? accentOf(game) : undefined}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      {groups.map((group) => (
        <section
          key={group.id}
          id={group.id}
          className={styles.group}
          style={group.game ? accentOf(group.game) : undefined}
        >
          <h2>{group.title}</h2>
          {group.machines.map((machine) => (
            <ChartCard key={machine.id} machine={machine} file={exportName(group, machine)} />
          ))}
        </section>
      ))}
    </>
  );
}
