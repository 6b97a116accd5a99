/** A part of a trigger names each thing under the key of its kind, as in `"door": "gate"`. */
export const NAME_KINDS = [
  'action',
  'boss',
  'counter',
  'door',
  'escort',
  'flag',
  'hazard',
  'hero',
  'item',
  'key',
  'lever',
  'monster',
  'object',
  'order',
  'region',
  'secretDoor',
  'tile',
  'timer',
  'victim',
] as const;
export type NameKind = (typeof NAME_KINDS)[number];

export const isNameKind = (key: string): key is NameKind => NAME_KINDS.some((kind) => kind === key);
