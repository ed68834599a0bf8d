import type { ComponentProps, ReactElement } from 'react';
import { TextButton } from '@/components/forms/parts';
import { accentOf } from '@/components/ui/accent';
import { FRESH } from '@/lib/api/cups';
import { LevelPicker, type PickedLevel } from './LevelPicker';
import styles from './NewCup.module.css';

export type { PickedLevel };

/** A level as the API names it. */
export const addressOf = ({ about, id }: PickedLevel): string => `${about.id}/${id}`;

interface Props extends Omit<ComponentProps<typeof LevelPicker>, 'isTaken' | 'onPick'> {
  readonly levels: readonly PickedLevel[];
  readonly most: number;
  readonly onChange: (levels: readonly PickedLevel[]) => void;
}

/** The levels of a cup or a race, and a way to add another. */
export function LevelList({ levels, most, onChange, ...picker }: Props): ReactElement {
  const isTaken = (game: string, level: string): boolean =>
    !level.startsWith(FRESH) && levels.some(({ about, id }) => about.id === game && id === level);
  return (
    <>
      <ol className={styles.picked} aria-label="Chosen levels">
        {levels.map(({ about, name }, place) => (
          <li key={place} style={accentOf(about)}>
            <span>
              <small>{about.title}</small> <bdi>{name}</bdi>
            </span>
            <TextButton
              aria-label={`Remove ${about.title}: ${name}`}
              onClick={() => onChange(levels.toSpliced(place, 1))}
            >
              Remove
            </TextButton>
          </li>
        ))}
      </ol>
      {levels.length < most && (
        <LevelPicker
          {...picker}
          isTaken={isTaken}
          onPick={(level) => onChange([...levels, level])}
        />
      )}
    </>
  );
}
