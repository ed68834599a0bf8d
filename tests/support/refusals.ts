import { expect } from 'vitest';

/** For `toThrow`: a refusal with this code, whose message holds `cause`. */
export const refusal = (code, cause) =>
  expect.objectContaining({ name: 'Refusal', code, message: expect.stringContaining(cause) });
