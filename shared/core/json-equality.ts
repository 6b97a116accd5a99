type Fields = Record<string, unknown>;

function areEqualLists(one: readonly unknown[], other: readonly unknown[]): boolean {
  if (one.length !== other.length) return false;
  for (let index = 0; index < one.length; index++) {
    if (one[index] !== other[index] && !isEqualJson(one[index], other[index])) return false;
  }
  return true;
}

function areEqualRecords(one: Fields, other: Fields): boolean {
  let fields = 0;
  for (const name in one) {
    const value = one[name];
    if (value === undefined) continue;
    if (!Object.hasOwn(other, name) || !isEqualJson(value, other[name])) return false;
    fields++;
  }
  for (const name in other) {
    if (other[name] !== undefined) fields--;
  }
  return fields === 0;
}

/** The two hold the same, in whatever order of keys. It does not look into what they share. */
export function isEqualJson(one: unknown, other: unknown): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || one === null || other === null) return false;
  if (Array.isArray(one)) return Array.isArray(other) && areEqualLists(one, other);
  return !Array.isArray(other) && areEqualRecords(one as Fields, other as Fields);
}
