import type { LocalText } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/map.ts';
import * as fr from '../../locales/fr/dungeon/map.ts';
import { itemCard } from '../model/cards.ts';
import { isCollapsing } from '../model/scenario/vocabulary.ts';
import type { DungeonState, Treasure } from '../model/state.ts';
import { isInView, isMoving, trackOf } from '../rules/hazards/track.ts';
import { floorPlan } from './floor-plan.ts';
import { type MapPart, mapPart } from './map-part.ts';
import { objectViews } from './objects.ts';
import type { MapView } from './schema.ts';

const phrases = catalogue({ en, fr });

interface Look {
  name: LocalText;
  icon: string;
  colour: string | null;
}

const GOLD: Look = { name: phrases.gold.name, icon: 'coins-pile', colour: null };
const CHEST: Look = { name: phrases.chest.name, icon: 'chest', colour: null };

function lookOf({ setup }: DungeonState, { kind, id }: Treasure): Look {
  const key = setup.scenario.keys.find((candidate) => candidate.id === id);
  if (kind === 'key' && key) return { name: key.name, icon: 'key', colour: key.colour };
  if (kind !== 'item' || id === null) return kind === 'gold' ? GOLD : CHEST;
  const { name, icon } = itemCard(setup.pack, id);
  return { name, icon, colour: null };
}

const treasure = mapPart(
  (state) => [state.treasure],
  (state, sieve) =>
    sieve.byCell(
      state.treasure.map((found) => {
        const { name, icon, colour } = lookOf(state, found);
        return { cell: found.cell, kind: found.kind, name, icon, colour, hidden: sieve.isHidden(found.cell) };
      }),
    ),
);

const traps = mapPart(
  (state) => [state.traps],
  (state, sieve) =>
    sieve.byCell(
      state.traps
        .filter(({ detected }) => detected || sieve.seesSecrets)
        .flatMap(({ cells, kind, detected }) =>
          cells.map((cell) => ({
            cell,
            kind: !sieve.seesSecrets && isCollapsing(kind) ? ('marker' as const) : kind,
            hidden: !detected || sieve.isHidden(cell),
          })),
        ),
    ),
);

const rollers = mapPart(
  (state) => [state.rollers, state.doors, state.terrain],
  (state, sieve) =>
    sieve.byId(
      state.rollers.map((roller, index) => ({
        id: roller.id ?? -1 - index,
        kind: roller.kind,
        cells: roller.cells,
        heading: roller.heading,
        moving: isMoving(roller),
        track: trackOf(state, roller),
        hidden: !isInView(state, roller),
      })),
    ),
);

const levers = mapPart(
  (state) => [state.leversPulled],
  (state, sieve) =>
    sieve.byCell(
      state.setup.scenario.levers.map(({ id, at, name, icon }) => ({
        ...sieve.spotAt(at),
        name,
        icon,
        pulled: state.leversPulled.includes(id),
      })),
    ),
);

const captives = mapPart(
  (state) => [state.freed],
  (state, sieve) =>
    sieve.byCell(
      state.setup.scenario.escorts
        .filter(({ id }) => !state.freed.includes(id))
        .map(({ at, name, icon }) => ({ ...sieve.spotAt(at), name, icon })),
    ),
);

const objects = mapPart((state) => [state.objects, state.objectsGone], objectViews);

/** The very same value for as long as the map has not changed. A change leaves its other parts as they were. */
export const mapView: MapPart<MapView> = mapPart(
  (state) => [
    state.doors,
    state.terrain,
    state.traps,
    state.rollers,
    state.treasure,
    state.leversPulled,
    state.freed,
    state.searched,
    state.objects,
    state.objectsGone,
  ],
  (state, { seesSecrets }) => ({
    ...floorPlan(state, seesSecrets),
    treasure: treasure(state, seesSecrets),
    traps: traps(state, seesSecrets),
    rollers: rollers(state, seesSecrets),
    levers: levers(state, seesSecrets),
    captives: captives(state, seesSecrets),
    searched: state.searched,
    ...objects(state, seesSecrets),
  }),
);
