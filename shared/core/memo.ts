/** The very same values, in the same order. */
export function areSame(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) {
    if (one[index] !== other[index]) return false;
  }
  return true;
}

/**
 * Remembers the latest result for each owner, for as long as all of its sources are the very same values.
 * Parts of a state that are replaced, and never changed in place, make good sources.
 */
export function memo<Value>(): (owner: object, sources: readonly unknown[], make: () => Value) => Value {
  const slotOf = derived((_owner: object): { known?: { sources: readonly unknown[]; value: Value } } => ({}));
  return (owner, sources, make) => {
    const slot = slotOf(owner);
    if (!slot.known || !areSame(slot.known.sources, sources)) slot.known = { sources, value: make() };
    return slot.known.value;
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
  let latestSource: Source | undefined;
  let latestValue: Value | undefined;
  return (source) => {
    if (source === latestSource) return latestValue as Value;
    let value = known.get(source);
    if (!value) {
      value = make(source);
      known.set(source, value);
    }
    latestSource = source;
    latestValue = value;
    return value;
  };
}

/** As `derived`, for sources that come and go so quickly that only the latest is worth keeping. */
export function derivedFromLatest<Source extends object, Value>(
  make: (source: Source) => Value,
): (source: Source) => Value {
  let latest: { source: Source; value: Value } | undefined;
  return (source) => {
    if (latest?.source !== source) latest = { source, value: make(source) };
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
