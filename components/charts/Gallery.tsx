import type { ReactElement } from 'react';
import { accentOf } from '@/components/ui/accent';
import type { ChartGroup } from '@/lib/charts/catalogue';
import { layOut } from '@/lib/charts/layout';
import { outlineOf } from '@/lib/charts/outline';
import { Diagram } from './Diagram';
import styles from './Gallery.module.css';

const SCREENS = { id: 'screens', title: 'Screens and editors' };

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
        <nav aria-label="Games">
          {groups.map(({ game }) => (
            <a
              key={(game ?? SCREENS).id}
              href={`#${(game ?? SCREENS).id}`}
              style={game ? accentOf(game) : undefined}
            >
              {(game ?? SCREENS).title}
            </a>
          ))}
        </nav>
      </header>
      {groups.map(({ game, machines }) => (
        <section
          key={(game ?? SCREENS).id}
          id={(game ?? SCREENS).id}
          className={styles.group}
          style={game ? accentOf(game) : undefined}
        >
          <h2>{(game ?? SCREENS).title}</h2>
          {machines.map((machine, place) => (
            // One that is wider than the page scrolls, which a keyboard can do only with the focus.
            <figure key={place} tabIndex={0} aria-label={machine.id}>
              <Diagram state={layOut(outlineOf(machine))} />
            </figure>
          ))}
        </section>
      ))}
    </>
  );
}
