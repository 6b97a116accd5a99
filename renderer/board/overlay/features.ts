import { memo } from '../../../shared/core/memo.ts';
import { tokenText } from '../../../shared/dungeon/reference/tokens.ts';
import type { DungeonView, FigureView, MapView } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import {
  boardWords,
  doorWords,
  headingWords,
  placedOrderWords,
  rollerWords,
  terrainWords,
  trapWords,
} from '../../locales/board.ts';
import type { Words } from '../../locales/language.tsx';
import type { Part } from '../map-index.ts';
import { foggedZones } from '../zones.ts';

/** Something on the map, put into words. */
export interface Feature {
  kind: string;
  /** Which trap or roller it is. */
  variety?: string;
  cells: Cell[];
  name: string;
  note?: string;
  /** The other end of a staircase, once it is known. */
  leadsTo?: Cell;
  hidden?: boolean;
}

export function doorFeature(door: Part<'doors'>, { t, text }: Words): Feature {
  const state = door.lock
    ? t(boardWords.locked, { key: text(door.lock.name) })
    : t(door.open ? boardWords.open : boardWords.closed);
  return {
    kind: 'door',
    cells: [door.id >> 1],
    name: t(doorWords[door.kind]),
    note: state,
    hidden: door.hidden,
  };
}

function fogFeatures({ map, outdoor }: DungeonView, { t }: Words): Feature[] {
  const fog = { name: t(boardWords.fog), note: t(outdoor ? boardWords.zoneDetail : boardWords.fogDetail) };
  const lookout = { kind: 'lookout', name: t(boardWords.lookout), note: t(boardWords.lookoutDetail) };
  return [
    ...map.fog.map((cell) => ({ ...fog, kind: 'fog', cells: [cell] })),
    ...(outdoor ? foggedZones(map) : []).map((cells) => ({ ...fog, kind: 'zone', cells })),
    ...map.lookouts.map((cell) => ({ ...lookout, cells: [cell] })),
  ];
}

function hazardFeatures({ traps, rollers, ramps }: MapView, { t }: Words): Feature[] {
  return [
    ...traps.map(({ kind, cell, hidden }) => {
      const { name, effect } = trapWords[kind];
      return { kind: 'trap', variety: kind, cells: [cell], name: t(name), note: t(effect), hidden };
    }),
    ...rollers.flatMap(({ kind, cells, heading, moving, track, hidden }) => {
      const { name, effect, threat } = rollerWords[kind];
      const course = t(moving ? boardWords.moving : boardWords.poised, { heading: t(headingWords[heading]) });
      return [
        { kind: 'roller', variety: kind, cells, name: t(name), note: `${course} ${t(effect)}`, hidden },
        ...track.map((cell) => ({ kind: 'track', cells: [cell], name: t(threat), hidden })),
      ];
    }),
    ...ramps.map(({ cells, heading, hidden }) => {
      const note = t(boardWords.rampDetail, { heading: t(headingWords[heading]) });
      return { kind: 'ramp', cells, name: t(boardWords.ramp), note, hidden };
    }),
  ];
}

function objectFeatures({ map, figures }: DungeonView, words: Words): Feature[] {
  const { t, text } = words;
  return (map.objects ?? [])
    .filter(({ state }) => state !== 'standing')
    .map(({ cell, name, state, carrierId, portable, uses, hidden }) => {
      const notes = [
        state === 'broken' && t(boardWords.objectBroken),
        carrierId !== null && t(boardWords.objectCarried, { name: namesOf([carrierId], figures, words) }),
        state === 'lying' && portable && t(boardWords.objectPortable),
        state === 'lying' && uses !== 0 && t(boardWords.objectUsable),
      ];
      const note = notes.filter(Boolean).join(' ');
      return { kind: 'object', variety: state, cells: [cell], name: text(name), note, hidden };
    });
}

function wordFeatures(view: DungeonView, words: Words): Feature[] {
  const { map, familiars } = view;
  const { t, text } = words;
  return [
    ...familiars.map(({ name, cell }) => ({
      kind: 'familiar',
      cells: [cell],
      name: text(name),
      note: t(boardWords.familiar),
    })),
    ...map.treasure.map(({ kind, cell, name, hidden }) => ({
      kind,
      cells: [cell],
      name: text(name),
      hidden,
    })),
    ...map.levers.map(({ cell, name, pulled, hidden }) => {
      const note = t(pulled ? boardWords.pulled : boardWords.lever);
      return { kind: 'lever', cells: [cell], name: text(name), note, hidden };
    }),
    ...map.captives.map(({ cell, name, hidden }) => ({
      kind: 'captive',
      cells: [cell],
      name: text(name),
      note: t(boardWords.captive),
      hidden,
    })),
    ...objectFeatures(view, words),
    ...hazardFeatures(map, words),
    ...map.stairs.map(({ cell, to, hidden }) => {
      const note = t(to === null ? boardWords.stairsUnknown : boardWords.stairsLinked);
      return {
        kind: 'stairs',
        cells: [cell],
        name: t(boardWords.stairs),
        note,
        hidden,
        leadsTo: to ?? undefined,
      };
    }),
    ...map.terrain.map(({ kind, cell, hidden }) => {
      const { name, effect } = terrainWords[kind];
      return { kind, cells: [cell], name: t(name), note: t(effect), hidden };
    }),
    ...fogFeatures(view, words),
  ];
}

const worded = memo<Feature[]>();

/** Each tooltip asks for these, and a large map has thousands. */
export function cellFeatures(view: DungeonView, words: Words): readonly Feature[] {
  return worded(view.map, [view.familiars, view.outdoor, words.language], () => wordFeatures(view, words));
}

export function featureLabel({ name, note, hidden }: Feature, { t }: Words): string {
  return [name, note, hidden && t(boardWords.hidden)].filter(Boolean).join('. ');
}

export function namesOf(
  ids: readonly string[],
  figures: readonly FigureView[],
  { text, language }: Words,
): string {
  const names = figures.filter(({ id }) => ids.includes(id)).map(({ name }) => text(name));
  return new Intl.ListFormat(language).format(names);
}

/** What the badges on a figure mean. */
export function conditionsOf(figure: FigureView, figures: readonly FigureView[], words: Words): string[] {
  const { side, life, order, tokens, done, hidden, escort, soaring, inside, heldBy } = figure;
  const { t } = words;
  return [
    escort && t(boardWords.escort),
    figure.object === true && t(boardWords.object),
    Boolean(figure.traits.invulnerable) && t(boardWords.invulnerable),
    side === 'heroes' && life <= 0 && t(boardWords.fallen),
    soaring && t(boardWords.soaring),
    inside !== null && t(boardWords.swallowed, { names: namesOf([inside], figures, words) }),
    heldBy.length > 0 && t(boardWords.held, { names: namesOf(heldBy, figures, words) }),
    order !== null && t(placedOrderWords[order]),
    ...tokens.map(({ kind, count }) => `${t(tokenText[kind].name)} ${count}`),
    done && t(boardWords.done),
    hidden && t(boardWords.hidden),
  ].filter((condition) => condition !== false);
}
