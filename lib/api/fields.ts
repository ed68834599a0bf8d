import * as v from 'valibot';

/** A name, an id or a code in a request's body. What reads it may have a lower limit of its own. */
export const textField = v.pipe(
  v.string('must be text'),
  v.maxLength(400, 'must have at most 400 characters'),
);
