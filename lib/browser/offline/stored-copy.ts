import { createStore } from 'zustand/vanilla';

/** Whether this browser has the whole arcade stored. It is `none` where it cannot, as over plain HTTP. */
export const storedCopy = createStore<'none' | 'fetching' | 'ready'>(() => 'none');
