const LINE_WIDTH = 110;

function layOut(value: unknown, indent: string): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const inner = `${indent}  `;
  const isList = Array.isArray(value);
  const parts = Object.entries(value)
    .filter(([, entry]) => entry !== undefined)
    .map(([key, entry]) => (isList ? '' : `${JSON.stringify(key)}: `) + layOut(entry, inner));
  const [open, close] = isList ? '[]' : '{}';
  const line = parts.join(', ');
  // A list of strings is a map's rows, which only read well one above the other.
  const isRows = isList && value.length > 1 && typeof value[0] === 'string';
  if (!isRows && !line.includes('\n') && inner.length + line.length <= LINE_WIDTH) return open + line + close;
  return `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
}

/** JSON that a person can read and diff: whatever is short stays on one line. */
export const jsonBytes = (value: object): Uint8Array => new TextEncoder().encode(`${layOut(value, '')}\n`);
