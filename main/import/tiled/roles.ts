import type { Part, Role } from '../../../shared/import/corrections.ts';
import { boxRound } from '../../../shared/import/flood.ts';
import { type Layer, type PlacedTile, wordsOf } from './layers.ts';
import type { TiledMap } from './schema.ts';

/** Words in English and French. The first row that matches wins, so "secret door" is not a door. */
const WORDS_BY_ROLE: readonly [Role, string][] = [
  ['ignore', 'deco|decor|decoration|detail|shadow|ombre|light|roof|toit|overlay'],
  ['secret', 'secret|secrete|hidden door'],
  ['portcullis', 'portcullis|herse|grate|grille'],
  ['door', 'door|doorway|gate|porte'],
  ['start', 'start|entrance|entry|player|hero|depart|entree'],
  ['wall', 'wall|mur|collision|collide|collider|solid|block|blocked|obstacle|rock|roche|cliff'],
  ['water', 'water|eau|river|riviere|lake|lac'],
  ['lava', 'lava|lave'],
  ['pit', 'pit|hole|fosse|trou'],
  ['mud', 'mud|boue|swamp|marai'],
  ['ice', 'ice|glace'],
  ['tree', 'tree|arbre'],
  ['rubble', 'rubble|debri|gravat|pillar|pilier|column|colonne'],
  ['floor', 'floor|ground|sol|terrain|room|salle|corridor|couloir|path|chemin|bridge|pont|walkable'],
];
const PATTERNS = WORDS_BY_ROLE.map(([role, words]) => ({
  role,
  pattern: new RegExp(`\\b(${words})(s|x|es)?\\b`),
}));

/** More kinds of tile than this are scenery, and too many to ask about one by one. */
const MOST_TILES_LISTED = 16;

export function roleNamed(words: string): Role | undefined {
  const spaced = words.slice(0, 500).replace(/([a-z])([A-Z])/g, '$1 $2');
  const plain = spaced
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[^a-z]+/g, ' ');
  return PATTERNS.find(({ pattern }) => pattern.test(plain))?.role;
}

function layerParts(layers: readonly Layer[]): Part[] {
  const named = layers.map(({ words }) => words.map(roleNamed).find(Boolean));
  const bottom = layers.findIndex(({ tiles }) => tiles.length > 0);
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

export const boxOfTiles = (tiles: readonly PlacedTile[]): ReturnType<typeof boxRound> =>
  boxRound(tiles.map(({ x, y }) => ({ x, y, width: 1, height: 1 })));

/** Where one full layer draws floor and walls alike, the few tiles that go all round its rim are the walls. */
function rimTiles(tiles: readonly PlacedTile[]): Set<number> {
  const { x, y, width, height } = boxOfTiles(tiles);
  const rim = tiles.filter(
    (tile) => [x, x + width - 1].includes(tile.x) || [y, y + height - 1].includes(tile.y),
  );
  const ids = new Set(rim.map(({ id }) => id));
  const others = tiles.filter(({ id }) => !ids.has(id)).length;
  const isWall = tiles.length === width * height && ids.size <= rim.length / 3 && others >= tiles.length / 10;
  return isWall ? ids : new Set();
}

function tileParts(map: TiledMap, layers: readonly Layer[], parts: readonly Part[]): Part[] {
  const wordsById = new Map(
    map.tilesets.flatMap(({ firstgid, tiles }) => tiles.map((tile) => [firstgid + tile.id, wordsOf(tile)])),
  );
  const counts = new Map<number, number>();
  for (const { tiles, shapes } of layers) {
    for (const id of [...tiles.map((tile) => tile.id), ...shapes.flatMap(({ tile }) => tile ?? [])]) {
      counts.set(id, (counts.get(id) ?? 0) + 1);
    }
  }
  const [only, second] = layers.filter(({ tiles }) => tiles.length > 0);
  const isMixed = only !== undefined && !second && parts.every(({ role }) => role !== 'wall');
  const rim = isMixed ? rimTiles(only.tiles) : new Set();
  const isListed = isMixed && counts.size > 1 && counts.size <= MOST_TILES_LISTED;
  return [...counts].flatMap(([tile, count]) => {
    const named = roleNamed(wordsById.get(tile) ?? '');
    const role = named ?? (rim.has(tile) ? 'wall' : undefined);
    if (!isListed && (role ?? 'ignore') === 'ignore') return [];
    return { key: `tile:${tile}`, name: '', tile, count, role: role ?? 'floor' };
  });
}

/** Each layer in order, then the tiles that mean something of their own, with a guess at what each is. */
export function guessParts(map: TiledMap, layers: readonly Layer[]): Part[] {
  const parts = layerParts(layers);
  return [...parts, ...tileParts(map, layers, parts)];
}
