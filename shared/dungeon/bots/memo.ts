/** Remembers results by key, and forgets the oldest past its size. It never changes what a bot decides. */
export class Memo<Key, Value> {
  private readonly values = new Map<Key, Value>();
  private readonly size: number;

  constructor(size: number) {
    this.size = size;
  }

  get(key: Key, compute: () => Value): Value {
    const known = this.values.get(key);
    if (known !== undefined) return known;
    const value = compute();
    if (this.values.size >= this.size) this.values.delete(this.values.keys().next().value as Key);
    this.values.set(key, value);
    return value;
  }
}

/** Computes once for each object, for as long as that object lives. */
export function perObject<Key extends object, Value>(compute: (key: Key) => Value): (key: Key) => Value {
  const values = new WeakMap<Key, Value>();
  return (key) => {
    if (!values.has(key)) values.set(key, compute(key));
    return values.get(key) as Value;
  };
}
