import { memo } from '../../core/memo.ts';
import type { LocalText } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/dungeon/map.ts';
import * as fr from '../../locales/fr/dungeon/map.ts';
import { itemCard } from '../model/cards.ts';
import { isCollapsing } from '../model/scenario/vocabulary.ts';
import type { DungeonState, Treasure } from '../model/state.ts';
import { isInView, isMoving, trackOf } from '../rules/hazards/track.ts';
import { type FloorPlan, floorPlan } from './floor-plan.ts';
import { objectViews } from './objects.ts';
import type { MapView } from './schema.ts';
import { Sieve } from './sieve.ts';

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

function fixtures(state: DungeonState, sieve: Sieve): Omit<MapView, keyof FloorPlan> {
  const { levers, escorts } = state.setup.scenario;
  return {
    treasure: sieve.byCell(
      state.treasure.map((found) => ({
        cell: found.cell,
        kind: found.kind,
        ...lookOf(state, found),
        hidden: sieve.isHidden(found.cell),
      })),
    ),
    traps: sieve.byCell(
      state.traps.flatMap(({ cells, kind, detected }) =>
        cells.map((cell) => ({
          cell,
          kind: !sieve.seesSecrets && isCollapsing(kind) ? ('marker' as const) : kind,
          hidden: !detected || sieve.isHidden(cell),
        })),
      ),
    ),
    rollers: sieve.byId(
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
    levers: sieve.byCell(
      levers.map(({ id, at, name, icon }) => ({
        ...sieve.spotAt(at),
        name,
        icon,
        pulled: state.leversPulled.includes(id),
      })),
    ),
    captives: sieve.byCell(
      escorts
        .filter(({ id }) => !state.freed.includes(id))
        .map(({ at, name, icon }) => ({ ...sieve.spotAt(at), name, icon })),
    ),
    searched: state.searched,
    ...objectViews(state, sieve),
  };
}

const MEMOS = {
  secrets: { plan: memo<FloorPlan>(), whole: memo<MapView>() },
  known: { plan: memo<FloorPlan>(), whole: memo<MapView>() },
};

/** The very same value for as long as the map has not changed. */
export function mapView(state: DungeonState, seesSecrets: boolean): MapView {
  const { setup, tiles, doors, terrain, traps, rollers, treasure, leversPulled, freed, searched } = state;
  const { plan, whole } = MEMOS[seesSecrets ? 'secrets' : 'known'];
  return whole(
    setup,
    [
      tiles,
      state.sealed,
      doors,
      terrain,
      traps,
      rollers,
      treasure,
      leversPulled,
      freed,
      searched,
      state.objects,
      state.objectsGone,
    ],
    () => {
      const sieve = new Sieve(state, seesSecrets);
      return {
        ...plan(setup, [tiles, state.sealed, doors, terrain], () => floorPlan(state, sieve)),
        ...fixtures(state, sieve),
      };
    },
  );
}
