/** Makes a value once. Past `most` entries, the oldest is forgotten. */
export function cached<Key, Value>(
  cache: Map<Key, Value>,
  key: Key,
  make: () => Value,
  most = Infinity,
): Value {
  if (cache.has(key)) return cache.get(key) as Value;
  const value = make();
  const [oldest] = cache.keys();
  if (cache.size >= most && oldest !== undefined) cache.delete(oldest);
  cache.set(key, value);
  return value;
}
