import type { Part, Role } from '../../../../../shared/dungeon/authoring/import/corrections.ts';
import { DOOR_KINDS } from '../../../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { Layer } from './layers.ts';
import { plainWords, roleNamed } from './names.ts';
import { type Rim, rimOf } from './rim.ts';
import type { TiledMap } from './schema.ts';
import type { Shape } from './shapes.ts';
import { hintOf, type TileFacts, tileFactsOf } from './tile-facts.ts';

type Facts = ReadonlyMap<number, TileFacts>;

export interface Guess {
  /** Each layer in order, then the tiles that mean something of their own. */
  parts: Part[];
  facts: Facts;
  /** The tiles that have their role from a terrain set or a collision shape, and not from a name. */
  hinted: Set<number>;
  /** The hidden layers that are not read unless the author gives them a role. */
  leftOut: Set<Layer>;
  rim: Rim | null;
}

/** More kinds of tile than this are scenery, and too many to ask about one by one. */
const MOST_TILES_LISTED = 16;
const DRAFT = /\b(old|draft|backup|copy|unused|ancien|anciens|brouillon|copie)\b/;
const COLLISION = /\bcolli(sion|de|der)s?\b/;

export const isSpecific = (role: Role | undefined): boolean =>
  role !== undefined && role !== 'floor' && role !== 'ignore';
const isDoor = (role: Role | undefined): boolean => DOOR_KINDS.some((kind) => kind === role);

export const roleOfShape = ({ words, template, text }: Shape): Role | undefined =>
  text === undefined ? (roleNamed(words) ?? roleNamed(template)) : undefined;
const roleOfLayer = ({ words }: Layer): Role | undefined => words.map(roleNamed).find(Boolean);

const tileIdsIn = ({ tiles, shapes }: Layer): number[] => [
  ...tiles.map(({ id }) => id),
  ...shapes.flatMap(({ tile }) => tile ?? []),
];

function rolesIn(layer: Layer, facts: Facts): Role[] {
  const ofTiles = [...new Set(tileIdsIn(layer))].map((id) => facts.get(id)?.named ?? hintOf(facts.get(id)));
  return [roleOfLayer(layer), ...layer.shapes.map(roleOfShape), ...ofTiles].flatMap((role) =>
    role && role !== 'ignore' ? role : [],
  );
}

/** Authors hide their drafts, but also the markers that a game reads. A marker says what no visible layer does. */
function draftsAmong(layers: readonly Layer[], facts: Facts): Set<Layer> {
  const shown = layers.filter(({ visible }) => visible);
  if (shown.length === 0 || shown.length === layers.length) return new Set();
  const shownRoles = new Set(shown.flatMap((layer) => rolesIn(layer, facts)));
  if (shown.some(({ tiles }) => tiles.length > 0)) shownRoles.add('floor');
  const isDraft = (layer: Layer): boolean => {
    const words = plainWords(layer.words.join(' '));
    if (DRAFT.test(words)) return true;
    return !COLLISION.test(words) && rolesIn(layer, facts).every((role) => shownRoles.has(role));
  };
  return new Set(layers.filter((layer) => !layer.visible && isDraft(layer)));
}

function layerParts(layers: readonly Layer[], leftOut: ReadonlySet<Layer>): Part[] {
  const named = layers.map((layer) => (leftOut.has(layer) ? 'ignore' : roleOfLayer(layer)));
  const bottom = layers.findIndex((layer) => layer.tiles.length > 0 && !leftOut.has(layer));
  // Under a floor and its walls, a nameless bottom layer is only the rock behind them.
  const isBackdrop = named.includes('floor') && named.includes('wall');
  return layers.map(({ name, tiles, shapes }, index) => ({
    key: `layer:${index}`,
    name,
    tile: null,
    count: tiles.length + shapes.length,
    role: named[index] ?? (index === bottom && !isBackdrop ? 'floor' : 'ignore'),
  }));
}

function rimAmong(only: Layer, read: readonly Layer[], facts: Facts): Rim | null {
  // Collision shapes have already said where the walls are.
  if (only.tiles.some(({ id }) => facts.get(id)?.isSolid)) return null;
  const roleOf = (id: number): Role | undefined => facts.get(id)?.named ?? hintOf(facts.get(id));
  return rimOf(only.tiles, {
    isOpen: (id) => !isSpecific(roleOf(id)) || isDoor(roleOf(id)),
    hasDoors: read.some((layer) => rolesIn(layer, facts).some(isDoor)),
    isCalledFloor: roleOfLayer(only) === 'floor',
  });
}

export function guessParts(map: TiledMap, layers: readonly Layer[]): Guess {
  const facts = tileFactsOf(map);
  const leftOut = draftsAmong(layers, facts);
  const parts = layerParts(layers, leftOut);
  const read = layers.filter((layer) => !leftOut.has(layer));
  const [only, second] = read.filter(({ tiles }) => tiles.length > 0);
  const isMixed = only !== undefined && !second && parts.every(({ role }) => role !== 'wall');
  const rim = isMixed ? rimAmong(only, read, facts) : null;

  const counts = new Map<number, number>();
  for (const id of layers.flatMap(tileIdsIn)) counts.set(id, (counts.get(id) ?? 0) + 1);
  const isListed = isMixed && counts.size > 1 && counts.size <= MOST_TILES_LISTED;
  const hinted = new Set<number>();
  for (const [tile, count] of counts) {
    const [named, hint] = [facts.get(tile)?.named, hintOf(facts.get(tile))];
    if (!named && hint) hinted.add(tile);
    if (named ?? hint) rim?.ids.delete(tile);
    const rimRole = rim?.isWall ? 'wall' : 'floor';
    const role = named ?? hint ?? (rim?.ids.has(tile) ? rimRole : undefined);
    if (isListed || (role ?? 'ignore') !== 'ignore')
      parts.push({ key: `tile:${tile}`, name: '', tile, count, role: role ?? 'floor' });
  }
  return { parts, facts, hinted, leftOut, rim };
}
