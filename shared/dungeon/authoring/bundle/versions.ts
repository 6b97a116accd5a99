export const AGES = ['newer', 'older', 'same'] as const;
export type Age = (typeof AGES)[number];

const NATURAL_ORDER = new Intl.Collator('en', { numeric: true, sensitivity: 'base' });

/** The number, without what does not change it (v1.0 is 1), and any label such as "beta". */
function partsOf(version: string): [number: string, label: string] {
  const [, number = '', label = ''] = /^v?([\d.]*)(.*)$/is.exec(version.trim()) ?? [];
  return [number.replace(/(\.0*)+$/, ''), label];
}

/** Authors number as they like, so 1.10 follows 1.9, 1.0b follows 1.0, and 2.0-beta comes before 2.0. */
export function ageOf(version: string, other: string): Age {
  const [number, label] = partsOf(version);
  const [otherNumber, otherLabel] = partsOf(other);
  const isDraft = (text: string): number => Number(/^[-_ ]*(alpha|beta|rc|pre|dev|draft)/i.test(text));
  const order =
    NATURAL_ORDER.compare(number, otherNumber) ||
    isDraft(otherLabel) - isDraft(label) ||
    NATURAL_ORDER.compare(label, otherLabel);
  if (order === 0) return 'same';
  return order > 0 ? 'newer' : 'older';
}
