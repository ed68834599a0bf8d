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
  function fetchOne(name: Name): Promise<Value> {
    const promise: Promise<Value> = loaders[name]().then((value) => {
      loaded.set(name, value);
      // With these fields, `use` gives the value at once instead of suspending for it.
      void Object.assign(promise, { status: 'fulfilled', value });
      return value;
    });
    return promise;
  }
  return { load: lazy(fetchOne), peek: (name) => loaded.get(name) };
}
