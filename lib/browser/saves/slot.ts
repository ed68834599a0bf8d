import { useSyncExternalStore } from 'react';
import * as v from 'valibot';
import { createStore } from 'zustand/vanilla';

export const SAVE_FORMAT = 1;
const PREFIX = 'statecade:';
/** Begins the keys that are in `sessionStorage`, which lasts as long as its tab. */
const TAB_PREFIX = 'statecade-tab:';
const savedSchema = v.object({ format: v.literal(SAVE_FORMAT), value: v.unknown() });

/** What has gone wrong with saving, for the site to show. */
export const saveTrouble = createStore<{ message: string | null }>(() => ({ message: null }));

/** What the browser would not store. It lasts until the page is closed, so that play goes on. */
const unsaved = new Map<string, string>();
const listeners = new Set<() => void>();

/** The value in a slot's stored text, or undefined if it cannot be read. */
export function valueIn<Value>(
  text: string,
  schema: v.GenericSchema<unknown, Value>,
): Value | undefined {
  try {
    return v.parse(schema, v.parse(savedSchema, JSON.parse(text)).value);
  } catch {
    return undefined;
  }
}

const storageOf = (key: string): Storage =>
  key.startsWith(TAB_PREFIX) ? sessionStorage : localStorage;

function readText(key: string): string | null {
  try {
    return unsaved.get(key) ?? storageOf(key).getItem(key);
  } catch {
    return null;
  }
}

function writeText(key: string, text: string): boolean {
  try {
    storageOf(key).setItem(key, text);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, text);
    saveTrouble.setState({
      message: 'This browser is not saving, so your progress lasts until you close the page.',
    });
    return false;
  }
}

/** Keeps text that cannot be read under another key, and says whether it is safe there. */
function setAside(key: string, text: string): boolean {
  const aside = `${PREFIX}unreadable:${Date.now()}:${key.slice(key.indexOf(':') + 1)}`;
  saveTrouble.setState({ message: `A save could not be read. It is kept as "${aside}".` });
  return writeText(aside, text);
}

/** The stored text of every slot, by name. */
export function allSlotTexts(): Record<string, string> {
  let keys = [...unsaved.keys()];
  try {
    keys = [...keys, ...Object.keys(localStorage)];
  } catch {
    // Storage is blocked, so all that there is, is unsaved.
  }
  const own = keys.filter((key) => key.startsWith(PREFIX));
  return Object.fromEntries(own.map((key) => [key.slice(PREFIX.length), readText(key) ?? '']));
}

/** Stores a slot's text from elsewhere. If `merge` cannot join it to ours, it is set aside. */
export function rewriteSlot(
  name: string,
  text: string,
  merge: (ours: string) => string | null,
): void {
  const key = PREFIX + name;
  const ours = readText(key);
  const merged = ours === null || ours === text ? text : merge(ours);
  if (merged === null) setAside(key, text);
  else writeText(key, merged);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  window.addEventListener('storage', listener);
  return () => {
    listeners.delete(listener);
    window.removeEventListener('storage', listener);
  };
}

/** The last reading of each key, so that an unchanged value keeps its identity. */
const readings = new Map<string, { text: string; value: unknown }>();

interface SlotOptions {
  /** Distinguishes two slots that have the same name and different schemas. */
  readonly view?: string;
  /** Whether the value is this tab's alone, and ends with it. */
  readonly forTab?: boolean;
}

/** One value in the browser's storage. Every change starts from what is stored, so tabs can share it. */
export class Slot<Value> {
  private readonly key: string;
  private readonly view: string;

  constructor(
    name: string,
    private readonly schema: v.GenericSchema<unknown, Value>,
    readonly empty: Value,
    { view = '', forTab = false }: SlotOptions = {},
  ) {
    this.key = (forTab ? TAB_PREFIX : PREFIX) + name;
    this.view = view;
  }

  /** False when the browser refused the last change, which then lasts only as long as the page. */
  get isStored(): boolean {
    return !unsaved.has(this.key);
  }

  read(): Value {
    const text = readText(this.key);
    const value = text === null ? undefined : this.parse(text);
    return value === undefined ? this.empty : value;
  }

  update(change: (value: Value) => Value): void {
    const before = readText(this.key);
    const text = JSON.stringify({ format: SAVE_FORMAT, value: change(this.read()) });
    const unreadable = before !== null && this.parse(before) === undefined;
    if (unreadable && !setAside(this.key, before)) unsaved.set(this.key, text);
    else writeText(this.key, text);
    for (const listener of listeners) listener();
  }

  private parse(text: string): Value | undefined {
    const known = readings.get(this.key + this.view);
    if (known?.text === text) return known.value as Value | undefined;
    const value = valueIn(text, this.schema);
    readings.set(this.key + this.view, { text, value });
    return value;
  }
}

/** Re-renders when a value that is computed from saves changes. `read` must give the same value while they are unchanged. */
export function useSaves<Value>(read: () => Value, onServer: Value): Value {
  return useSyncExternalStore(subscribe, read, () => onServer);
}

export function useSlot<Value>(slot: Slot<Value>): Value {
  return useSaves(() => slot.read(), slot.empty);
}
