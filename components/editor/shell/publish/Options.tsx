import { useId, type ReactElement } from 'react';
import styles from './Publish.module.css';

interface Props<Value extends string> {
  readonly label: string;
  /** What each value is called. */
  readonly options: Readonly<Record<Value, string>>;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

export function Options<Value extends string>(props: Props<Value>): ReactElement {
  const { label, options, value, onChange } = props;
  const name = useId();
  return (
    <div className={styles.options} role="radiogroup" aria-label={label}>
      {(Object.keys(options) as Value[]).map((each) => (
        <label key={each}>
          <input
            type="radio"
            name={name}
            checked={each === value}
            onChange={() => onChange(each)}
          />
          {options[each]}
        </label>
      ))}
    </div>
  );
}
