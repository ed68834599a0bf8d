import { lazy } from './lazy';

/** Art or music that is in a script of its own, and is fetched when it is first asked for. */
export interface OnDemand<Name, Value> {
  /** The same promise each time, as React's `use` needs. */
  readonly load: (name: Name) => Promise<Value>;
  /** Nothing until it has loaded. */
  readonly peek: (name: Name) => Value | undefined;
}

export function onDemand<Name extends string, Value>(
  loaders: Readonly<Record<Name, () => Promise<Value>>>,
): OnDemand<Name, Value> {
  const loaded = new Map<Name, Value>();
  async function fetchOne(name: Name): Promise<Value> {
    const value = await loaders[name]();
    loaded.set(name, value);
    return value;
  }
  return { load: lazy(fetchOne), peek: (name) => loaded.get(name) };
}
