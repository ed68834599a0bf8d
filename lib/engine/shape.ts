import * as v from 'valibot';

/** A value in the shape that a schema asks for, or undefined if it has another. */
export function shaped<Value>(
  schema: v.GenericSchema<unknown, Value>,
  value: unknown,
): Value | undefined {
  const result = v.safeParse(schema, value, { abortEarly: true });
  return result.success ? result.output : undefined;
}

/** Valibot takes an array for an object, which no JSON of ours means. */
export const notArray = (message: string): v.GenericSchema =>
  v.custom((value) => !Array.isArray(value), message);

export const integer = v.pipe(v.number(), v.integer());
