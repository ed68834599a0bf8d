/** The small pieces that the site's forms and cards are made of. */

import { useId, type ComponentProps, type ReactElement, type ReactNode } from 'react';
import styles from './forms.module.css';

export function Card({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const id = useId();
  return (
    <section className={styles.card} aria-labelledby={id}>
      <h2 id={id}>{title}</h2>
      {children}
    </section>
  );
}

export function Name({ children }: { children: string }): ReactElement {
  return (
    <b>
      <bdi>{children}</bdi>
    </b>
  );
}

export function Buttons({ children }: { children: ReactNode }): ReactElement {
  return <div className={styles.buttons}>{children}</div>;
}

export function TextButton(props: ComponentProps<'button'>): ReactElement {
  return <button type="button" className={styles.textButton} {...props} />;
}

/** A failure's message, after the words that say what did not happen. */
export function Problem({
  lead,
  text,
}: {
  lead?: string;
  text?: string | null;
}): ReactElement | null {
  if (!text) return null;
  return (
    <p role="alert">
      {lead} {text}.
    </p>
  );
}

/** Gives `onSubmit` a way to read each field by its name. An unticked box reads as ''. */
export function Form(props: {
  onSubmit(field: (name: string) => string): void;
  children: ReactNode;
}): ReactElement {
  return (
    <form
      className={styles.stack}
      // Before the page's script has loaded, the default would put a recovery code in the address.
      method="dialog"
      onSubmit={(event) => {
        event.preventDefault();
        const data = new FormData(event.currentTarget);
        props.onSubmit((name) => String(data.get(name) ?? ''));
      }}
    >
      {props.children}
    </form>
  );
}

/** The browser is asked not to remember what is typed, since the next person may be a stranger. */
export function Field({
  label,
  ...input
}: { label: string } & ComponentProps<'input'>): ReactElement {
  return (
    <label className={styles.field}>
      {label}
      <input required autoComplete="off" autoCapitalize="none" spellCheck={false} {...input} />
    </label>
  );
}
