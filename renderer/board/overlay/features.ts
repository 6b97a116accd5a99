import { tokenText } from '../../../shared/dungeon/reference/tokens.ts';
import type { FigureView, MapView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import { boardWords, doorWords, placedOrderWords, terrainWords, trapWords } from '../../locales/board.ts';
import type { Words } from '../../locales/language.tsx';
import type { Part } from '../map-index.ts';

/** Something on the map, put into words. */
export interface Feature {
  kind: string;
  cell: Cell;
  name: string;
  note?: string;
  /** The other end of a staircase, once it is known. */
  leadsTo?: Cell;
  hidden: boolean;
}

export function doorFeature(door: Part<'doors'>, { t, text }: Words): Feature {
  const state = door.lock
    ? t(boardWords.locked, { key: text(door.lock.name) })
    : t(door.open ? boardWords.open : boardWords.closed);
  return {
    kind: 'door',
    cell: door.id >> 1,
    name: t(doorWords[door.kind]),
    note: state,
    hidden: door.hidden,
  };
}

export function cellFeatures(map: MapView, { t, text }: Words): Feature[] {
  const fog = { kind: 'fog', name: t(boardWords.fog), note: t(boardWords.fogDetail), hidden: false };
  return [
    ...map.fog.map((cell) => ({ ...fog, cell })),
    ...map.treasure.map(({ kind, cell, name, hidden }) => ({ kind, cell, name: text(name), hidden })),
    ...map.traps.map(({ kind, cell, hidden }) => ({ kind: 'trap', cell, name: t(trapWords[kind]), hidden })),
    ...map.stairs.map(({ cell, to, hidden }) => {
      const note = t(to === null ? boardWords.stairsUnknown : boardWords.stairsLinked);
      return { kind: 'stairs', cell, name: t(boardWords.stairs), note, hidden, leadsTo: to ?? undefined };
    }),
    ...map.terrain.map(({ kind, cell, hidden }) => {
      const { name, effect } = terrainWords[kind];
      return { kind, cell, name: t(name), note: t(effect), hidden };
    }),
  ];
}

export function featureLabel({ name, note, hidden }: Feature, { t }: Words): string {
  return [name, note, hidden && t(boardWords.hidden)].filter(Boolean).join('. ');
}

/** What the badges on a figure mean. */
export function conditionsOf(
  { side, life, order, tokens, done, hidden }: FigureView,
  { t }: Words,
): string[] {
  return [
    side === 'heroes' && life <= 0 && t(boardWords.fallen),
    order !== null && t(placedOrderWords[order]),
    ...tokens.map(({ kind, count }) => `${t(tokenText[kind].name)} ${count}`),
    done && t(boardWords.done),
    hidden && t(boardWords.hidden),
  ].filter((condition) => condition !== false);
}
