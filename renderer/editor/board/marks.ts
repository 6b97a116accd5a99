import { type Language, textIn } from '../../../shared/core/text.ts';
import type { Finding } from '../../../shared/dungeon/authoring/editor/findings.ts';
import type { Rectangle } from '../../../shared/dungeon/authoring/editor/layers.ts';
import { cellOf } from '../../../shared/dungeon/authoring/editor/layers.ts';
import { planOf } from '../../../shared/dungeon/authoring/editor/plan.ts';
import { contentsOf, type Edit } from '../../../shared/dungeon/authoring/editor/selection.ts';
import { cellsOfThing, type Thing, thingsIn } from '../../../shared/dungeon/authoring/editor/things.ts';
import type { Outline } from '../../../shared/dungeon/authoring/editor/tool.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { familyOf } from '../../../shared/dungeon/model/families.ts';
import type { Scenario } from '../../../shared/dungeon/model/scenario/schema.ts';
import { MAX_SIDE, type Point } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import { MAX_HEROES, MIN_HEROES } from '../../../shared/dungeon/rules/party.ts';
import { type Cell, yOf } from '../../../shared/grid/cell.ts';
import { fill, glow, ORIGIN, type Picture, slab } from '../../board/art/brush.ts';
import { captionPicture, framePicture, pipPicture, signPicture } from '../../board/art/marks.ts';
import { IVORY, REACH, themeColour } from '../../board/art/palette.ts';
import type { Photos } from '../../board/art/photos.ts';
import { areaPiece } from '../../board/art/regions.ts';
import { type TokenLook, tokenPicture } from '../../board/art/tokens.ts';
import {
  type Box,
  baseCentre,
  boxOfCells,
  boxOfEdges,
  cellCentre,
  centreOf,
  grow,
} from '../../board/geometry.ts';
import type { Piece } from '../../board/stage/piece.ts';

export interface Fall {
  at: Point;
  count: number;
}

const PLAIN = { colour: null, rank: null, family: null, done: false, escort: false };
const NARROWEST_LABELLED = 4;

export function framePiece(box: Box, colour: string): Piece {
  return { picture: framePicture(box.width, box.height, colour), at: centreOf(box) };
}

export function outlinePieces({ cells = [], edges = [] }: Outline, colour: string): Piece[] {
  return [
    ...(cells.length > 0 ? [areaPiece(cells, colour)] : []),
    ...(edges.length > 0 ? [framePiece(grow(boxOfEdges(edges), 0.22), colour)] : []),
  ];
}

export function selectionPieces(edit: Edit, pack: Pack): Piece[] {
  const { cells, things } = contentsOf(edit, pack);
  const value = edit.selection?.kind === 'thing' ? things[0]?.value : undefined;
  const gold = themeColour('gold');
  if (value && 'from' in value)
    return outlinePieces({ edges: planOf(edit.scenario).edgesAlong(value) }, gold);
  if (cells.length === 0) return [];
  return [value ? framePiece(boxOfCells(cells), gold) : areaPiece(cells, gold, true)];
}

/** "3+" on a monster that comes only for some sizes of party. */
function partyText(min: number, max: number): string | null {
  if (min === MIN_HEROES && max === MAX_HEROES) return null;
  if (min === max) return String(min);
  return max === MAX_HEROES ? `${min}+` : `≤${max}`;
}

function monsterPieces(
  thing: Thing & { list: 'monsters' | 'triggers' },
  { bosses }: Scenario,
  pack: Pack,
  photos: Photos,
): Piece[] {
  const { value } = thing;
  const [id, maxHeroes] = 'monster' in value ? [value.monster, MAX_HEROES] : [value.kind, value.maxHeroes];
  const kind = pack.monsters.find((monster) => monster.id === id);
  const boss = bosses[value.boss ?? ''];
  const cells = cellsOfThing(thing, pack);
  const rank = value.master ? 'master' : 'normal';
  const look: TokenLook = {
    ...PLAIN,
    cells,
    icon: boss?.icon ?? kind?.icon ?? 'uncertainty',
    rank: boss ? 'boss' : rank,
    family: kind ? familyOf(kind) : null,
  };
  const picture = tokenPicture(look, false, photos.get(boss?.picture ?? kind?.picture));
  const { x, y, width } = boxOfCells(cells);
  const party = partyText(value.minHeroes, maxHeroes);
  const isSpawn = thing.list === 'triggers';
  return [
    { picture, at: baseCentre(cells), alpha: isSpawn ? 0.6 : 1 },
    ...(party
      ? [{ picture: pipPicture(party, REACH), at: { x: x + width - 0.15, y: y + 0.15 }, scale: 0.9 }]
      : []),
    ...(isSpawn ? [{ picture: signPicture('hourglass', 0.4, IVORY), at: { x: x + 0.15, y: y + 0.15 } }] : []),
  ];
}

function labelPiece(text: string, cells: readonly Cell[], colour: string, row: number): Piece {
  const line = cells.filter((cell) => yOf(cell) === row);
  return {
    picture: captionPicture(text, 0.44, colour),
    at: { x: baseCentre(line).x, y: row + 0.4 },
    alpha: 0.9,
  };
}

/** The first row of a tile that has room for its name, or else its widest. */
function broadRowOf(cells: readonly Cell[]): number {
  const widths = new Map<number, number>();
  for (const cell of cells) widths.set(yOf(cell), (widths.get(yOf(cell)) ?? 0) + 1);
  const enough = Math.min(NARROWEST_LABELLED, Math.max(...widths.values()));
  return [...widths].find(([, width]) => width >= enough)?.[0] ?? 0;
}

function thingPieces(thing: Thing, scenario: Scenario, pack: Pack, photos: Photos): Piece[] {
  if (thing.list === 'monsters' || thing.list === 'triggers')
    return monsterPieces(thing, scenario, pack, photos);
  const cells = cellsOfThing(thing, pack);
  const token = (look: Partial<TokenLook> & { icon: string }): Piece => ({
    picture: tokenPicture({ ...PLAIN, cells, ...look }, false),
    at: baseCentre(cells),
  });
  if (thing.list === 'start')
    return [{ ...token({ icon: 'flying-flag', colour: themeColour('good') }), scale: 0.8 }];
  if (thing.list === 'escorts')
    return thing.value.captive ? [] : [token({ icon: thing.value.icon, escort: true })];
  if (thing.list !== 'regions') return [];
  return [areaPiece(cells, REACH, true), labelPiece(thing.value.id, cells, REACH, yOf(cells.at(-1) ?? 0))];
}

/** What the map of a game does not show: the start, the monsters to come, regions, and the names of tiles. */
export function authorPieces(
  scenario: Scenario,
  near: Rectangle,
  pack: Pack,
  photos: Photos,
  language: Language,
): Piece[] {
  const labels = planOf(scenario)
    .tilesIn(near)
    .filter(({ cells }) => boxOfCells(cells).width >= NARROWEST_LABELLED && boxOfCells(cells).height > 2)
    .map(({ cells, spec }) => labelPiece(textIn(spec.name, language), cells, IVORY, broadRowOf(cells)));
  return [
    ...labels,
    ...thingsIn(scenario, near, pack)
      .toReversed()
      .flatMap((thing) => thingPieces(thing, scenario, pack, photos)),
  ];
}

export function findingPieces(findings: readonly Finding[]): Piece[] {
  return findings.flatMap(({ at, severity }) => {
    const colour = themeColour(severity === 'error' ? 'danger' : 'fatigue');
    return at
      ? [{ picture: signPicture('hazard-sign', 0.55, colour), at: { x: at[0] + 0.2, y: at[1] + 0.75 } }]
      : [];
  });
}

/** Stretched over the whole map, so that heat is not taken for torchlight. */
const VEIL: Picture = {
  key: 'veil',
  width: 1,
  height: 1,
  paint: (brush) => fill(brush, slab(-1, -1, 2, 2), 'rgba(8,12,24,0.62)'),
};

const HEAT: Picture = {
  key: 'heat',
  width: 3,
  height: 3,
  maxDetail: 32,
  paint(brush) {
    glow(brush, ORIGIN, 1.5, '#ff2a14', 0.85);
    glow(brush, ORIGIN, 0.6, '#ffd23c', 0.8);
  },
};

/** Where heroes fell in a playtest. The figure says how often, since colour is never the only signal. */
export function heatPieces(falls: readonly Fall[]): Piece[] {
  const most = falls.reduce((best, { count }) => Math.max(best, count), 1);
  const spots = falls.map(({ at, count }) => ({
    at: cellCentre(cellOf(at)),
    count,
    heat: Math.sqrt(count / most),
  }));
  return [
    ...spots.slice(0, 1).map(({ at }) => ({ picture: VEIL, at, scale: MAX_SIDE * 2 })),
    ...spots.map(({ at, heat }) => ({
      picture: HEAT,
      at,
      alpha: 0.25 + heat * 0.75,
      scale: 0.55 + heat * 0.55,
    })),
    ...spots.map(({ at, count }) => ({ picture: captionPicture(String(count), 0.5, IVORY), at })),
  ];
}
