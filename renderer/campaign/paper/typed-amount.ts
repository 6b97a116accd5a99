export interface Bounds {
  min: number;
  max: number;
}

/** A whole number as people write it, such as "1250", "1 250" or "1,250". Null for anything else, or out of bounds. */
export function readAmount(typed: string, { min, max }: Bounds): number | null {
  const text = typed.trim();
  if (!/^(\d+|\d{1,3}([\s,.]\d{3})+)$/.test(text)) return null;
  const amount = Number(text.replace(/\D/g, ''));
  return amount >= min && amount <= max ? amount : null;
}
