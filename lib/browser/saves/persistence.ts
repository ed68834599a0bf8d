import { createStore } from 'zustand/vanilla';

/**
 * Whether the browser has promised to keep this site's storage. Without that promise Safari erases it
 * after seven days with no visit, and others when space is short. Null until the browser has answered.
 */
export const isPersistent = createStore<boolean | null>(() => null);

let asked: Promise<void> | undefined;

/** Asks once a page. Over plain HTTP there is nobody to ask. */
export function askForPersistence(): void {
  const storage = navigator.storage as StorageManager | undefined;
  asked ??= Promise.resolve(storage?.persist() ?? false)
    .catch(() => false)
    .then((granted) => isPersistent.setState(granted, true));
}
