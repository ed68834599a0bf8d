/** The panel's fields. Each previews its change, and the `Fields` round it makes that one step. */

import { useRef, useState, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import { UNTITLED } from '@/lib/editor/adapter';
import type { EditorDocument } from '@/lib/editor/document';
import type { LevelInfo } from '@/lib/engine/level';
import styles from './controls.module.css';

interface FieldsProps {
  readonly title: string;
  readonly document: Pick<EditorDocument<unknown, unknown>, 'commit' | 'cancel'>;
  readonly children: ReactNode;
}

/**
 * A section of the panel. Leaving a field or Enter keeps what was typed, and Esc takes it back.
 * Several lines are too much to lose that way, so there Esc only leaves.
 */
export function Fields({ title, document, children }: FieldsProps): ReactElement {
  return (
    <section
      className={styles.fields}
      aria-label={title}
      onBlur={() => document.commit()}
      onKeyDown={(event) => {
        const { key, target } = event;
        if (!(target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement)) return;
        const isLine = target.matches('[type=text], [type=number]');
        if (key !== 'Escape' && !(key === 'Enter' && isLine)) return;
        if (key === 'Escape' && target instanceof HTMLInputElement) document.cancel();
        event.stopPropagation();
        target.blur();
      }}
    >
      <h2>{title}</h2>
      {children}
    </section>
  );
}

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

interface NumberProps extends Omit<FieldProps<number>, 'value'> {
  readonly value: number | null;
  readonly range: readonly [least: number, most: number];
  readonly step?: number;
  /** Whether a fraction is rounded. */
  readonly whole?: boolean;
  /** Given for a number that may be left out. */
  readonly onClear?: () => void;
}

/**
 * A typed number counts on Enter or on leaving the field, since the "1" on the way to "15" is not
 * meant. A step by the arrows counts at once. A number outside the range changes nothing, and is named.
 */
export function NumberField(props: NumberProps): ReactElement {
  const { label, value, range, step = 1, whole, onChange, onClear } = props;
  const [typed, setTyped] = useState<string | null>(null);
  const [refused, setRefused] = useState<string | null>(null);
  const isCancelled = useRef(false);
  const [least, most] = range;
  const fits = (text: string): boolean => text !== '' && +text >= least && +text <= most;
  const invalid = typed !== null && typed !== '' && !fits(typed);

  function apply({ value: text, validity }: HTMLInputElement): void {
    const isCleared = text === '' && !validity.badInput;
    if (fits(text)) onChange(whole ? Math.round(+text) : +text);
    else if (isCleared) onClear?.();
    else setRefused(text || 'That');
    setTyped(null);
  }
  return (
    <label className={styles.number}>
      <span>{label}</span>
      <input
        type="number"
        {...{ step, min: least, max: most }}
        value={typed ?? value ?? ''}
        placeholder={onClear && 'none'}
        aria-label={label}
        aria-invalid={invalid}
        onFocus={() => setRefused(null)}
        onKeyDown={({ key }) => (isCancelled.current = key === 'Escape')}
        onChange={({ target, nativeEvent }) => {
          const isTyping =
            nativeEvent instanceof InputEvent &&
            /^(insert(Text|From)|delete)/.test(nativeEvent.inputType);
          if (isTyping) setTyped(target.value);
          else apply(target);
        }}
        onBlur={({ target }) => {
          if (typed !== null && !isCancelled.current) apply(target);
          isCancelled.current = false;
          setTyped(null);
        }}
      />
      {(invalid || refused) && (
        <small role="alert">
          {refused && `${refused} was not used. `}
          It must be from {least.toLocaleString('en')} to {most.toLocaleString('en')}
        </small>
      )}
    </label>
  );
}

type TextProps = FieldProps<string> & Pick<ComponentProps<'input'>, 'placeholder'>;

export function TextField({ label, onChange, ...rest }: TextProps): ReactElement {
  return (
    <label className={styles.wide}>
      <span>{label}</span>
      <input type="text" {...rest} onChange={({ target }) => onChange(target.value)} />
    </label>
  );
}

type Title = Pick<LevelInfo, 'name' | 'about'>;

export function TitleFields(
  props: Title & { onChange(change: Partial<Title>): void },
): ReactElement {
  const { name, about, onChange } = props;
  return (
    <>
      <TextField
        label="Name"
        value={name}
        placeholder={UNTITLED}
        onChange={(text) => onChange({ name: text })}
      />
      <TextField
        label="About"
        value={about}
        placeholder="A line on its idea"
        onChange={(text) => onChange({ about: text })}
      />
    </>
  );
}

type LinesProps = FieldProps<string> & Pick<ComponentProps<'textarea'>, 'ref'>;

export function LinesField({ label, onChange, ...rest }: LinesProps): ReactElement {
  return (
    <label className={styles.wide}>
      <span>{label}</span>
      <textarea
        rows={3}
        aria-label={label}
        {...rest}
        onChange={({ target }) => onChange(target.value)}
      />
    </label>
  );
}

interface ChoiceProps<Value extends string> extends FieldProps<Value> {
  readonly options: readonly Value[];
  /** The default is the option itself, with a capital. */
  readonly nameOf?: (option: Value) => string;
}

export const capitalised = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);

export function ChoiceField<Value extends string>(props: ChoiceProps<Value>): ReactElement {
  const { label, value, options, nameOf = capitalised, onChange } = props;
  return (
    <label className={styles.number}>
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ target }) => onChange(options[target.selectedIndex] ?? value)}
      >
        {options.map((option) => (
          <option key={option} value={option}>
            {nameOf(option)}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ColourField({ label, value, onChange }: FieldProps<string>): ReactElement {
  return (
    <label className={styles.colour}>
      <input type="color" value={value} onChange={({ target }) => onChange(target.value)} />
      {label}
    </label>
  );
}

export function SwitchField({ label, value, onChange }: FieldProps<boolean>): ReactElement {
  return (
    <label className={styles.switch}>
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {label}
    </label>
  );
}

export function Row({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.row}>{children}</div>;
}

export function Hint({ children }: { children: ReactNode }): ReactElement {
  return <p className={styles.hint}>{children}</p>;
}
