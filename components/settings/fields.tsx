import { useId, type ReactElement } from 'react';
import styles from './Settings.module.css';

interface Field<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Switch({ label, value, onChange }: Field<boolean>): ReactElement {
  return (
    <label className={styles.field}>
      {label}
      <input
        type="checkbox"
        role="switch"
        checked={value}
        onChange={({ target }) => onChange(target.checked)}
      />
    </label>
  );
}

/** A slider for a share from `least` to 1, shown in per cent. */
export function Share({
  label,
  value,
  onChange,
  least = 0,
}: Field<number> & { least?: number }): ReactElement {
  const id = useId();
  const percent = Math.round(value * 100);
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{label}</label>
      <input
        id={id}
        type="range"
        min={least * 100}
        max={100}
        step={5}
        value={percent}
        onChange={({ target }) => onChange(target.valueAsNumber / 100)}
      />
      <b>{percent}%</b>
    </div>
  );
}

export function Choice<Value extends string>(
  props: Field<Value> & { names: Readonly<Record<Value, string>> },
): ReactElement {
  const id = useId();
  return (
    <div className={styles.field}>
      <label htmlFor={id}>{props.label}</label>
      <select
        id={id}
        value={props.value}
        onChange={({ target }) => props.onChange(target.value as Value)}
      >
        {Object.entries<string>(props.names).map(([value, name]) => (
          <option key={value} value={value}>
            {name}
          </option>
        ))}
      </select>
    </div>
  );
}
