/** What asks for a task or a question. A card is named by its bare id, and anything else as `kind:id`. */
export const SOURCE_KINDS = ['card', 'space', 'sheet', 'scenario', 'rule'] as const;
export type SourceKind = (typeof SOURCE_KINDS)[number];

export const sourceOf = (kind: SourceKind, id: string | null): string =>
  kind === 'card' ? `${id}` : `${kind}:${id}`;

export function readSource(source: string): { kind: SourceKind; id: string } {
  const [first = '', id] = source.split(':');
  return id === undefined ? { kind: 'card', id: first } : { kind: first as SourceKind, id };
}
