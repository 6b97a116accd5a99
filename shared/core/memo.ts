/**
 * Remembers the latest result for each owner, for as long as all of its sources are the very same values.
 * Parts of a state that are replaced, and never changed in place, make good sources.
 */
export function memo<Value>(): (owner: object, sources: readonly unknown[], make: () => Value) => Value {
  const latest = new WeakMap<object, { sources: readonly unknown[]; value: Value }>();
  return (owner, sources, make) => {
    const known = latest.get(owner);
    if (known?.sources.every((source, index) => source === sources[index])) return known.value;
    const value = make();
    latest.set(owner, { sources, value });
    return value;
  };
}

/** Works the value out when it is first asked for. */
export function once<Value>(make: () => Value): () => Value {
  let made: { value: Value } | undefined;
  return () => {
    made ??= { value: make() };
    return made.value;
  };
}

/** Works a value out once for each source, which must never change. The latest source is the quickest to ask for. */
export function derived<Source extends object, Value extends object>(
  make: (source: Source) => Value,
): (source: Source) => Value {
  const known = new WeakMap<Source, Value>();
  let latest: { source: Source; value: Value } | undefined;
  return (source) => {
    if (latest?.source !== source) {
      let value = known.get(source);
      if (!value) {
        value = make(source);
        known.set(source, value);
      }
      latest = { source, value };
    }
    return latest.value;
  };
}

/** Remembers results by key, and forgets the oldest past its size. */
export class Recent<Key, Value> {
  private readonly values = new Map<Key, Value>();

  constructor(private readonly size: number) {}

  get(key: Key, make: () => Value): Value {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    const value = make();
    if (this.values.size >= this.size) this.values.delete(this.values.keys().next().value as Key);
    this.values.set(key, value);
    return value;
  }
}
