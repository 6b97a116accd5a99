import type { Problem } from '../../../../files/problem.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import type { Check } from '../../scenario/checks/check-scenario.ts';
import type { Survey } from '../../scenario/checks/survey.ts';
import { changedPlaces } from '../changed-places.ts';
import { grownBy, type Rectangle } from '../layers.ts';
import { addedBy, splicesBetween } from '../splices.ts';
import { boundsOf, type Entry, entriesIn, type PlacedList, placedIn, thingsInList } from '../things.ts';

/** What a check of single entries depends on, beside the ground under each. */
export interface Locality {
  /** The lists whose entries it looks at, or that matter to those. */
  lists: readonly PlacedList[];
  /** If any of these values changes, every entry is looked at again. */
  everywhere?(scenario: Scenario): unknown[];
  /** The place within which other entries can put this one at fault, and it them. Null if they cannot. */
  sphereOf(entry: Entry, scenario: Scenario, pack: Pack): Rectangle | null;
}

interface Run {
  scenario: Scenario;
  pack: Pack;
  /** Where it found faults. */
  faults: Rectangle[];
}

/**
 * Runs one of the file's own checks on few entries: those near a change or a fault of its last run, and all that can
 * bear on those. The others were sound, and nothing that they depend on has changed.
 */
export class LocalCheck {
  private last: Run | undefined;
  private readonly check: Check;
  private readonly locality: Locality;

  constructor(check: Check, locality: Locality) {
    this.check = check;
    this.locality = locality;
  }

  /** A run that is cut short is forgotten, since it has not seen every fault. */
  *problemsOf(scenario: Scenario, pack: Pack, survey: Survey): Generator<Problem> {
    const places = this.placesToVisit(scenario, pack);
    const faults: Rectangle[] = [];
    for (const problem of this.check(
      scenario,
      pack,
      places ? this.narrowed(survey, places, scenario, pack) : survey,
    )) {
      const [list, index] = problem.path;
      const [thing] = typeof index === 'number' ? thingsInList(scenario, String(list), index) : [];
      if (thing && this.locality.lists.some((each) => each === thing.list))
        faults.push(this.locality.sphereOf(thing as Entry, scenario, pack) ?? boundsOf(thing, pack));
      yield problem;
    }
    this.last = { scenario, pack, faults };
  }

  private placesToVisit(scenario: Scenario, pack: Pack): Rectangle[] | null {
    const { last, locality } = this;
    if (last?.pack !== pack) return null;
    const [had, has] = [last.scenario, scenario].map((each) => locality.everywhere?.(each) ?? []);
    if (had?.some((value, index) => value !== has?.[index])) return null;
    const changed = changedPlaces(last.scenario, scenario, locality.lists, pack);
    const moved = movedEnds(last.scenario, scenario);
    return changed && [...changed.map((place) => grownBy(place, 1)), ...moved, ...last.faults];
  }

  private narrowed(survey: Survey, places: Rectangle[], scenario: Scenario, pack: Pack): Survey {
    const { lists, sphereOf } = this.locality;
    const chosen = new Map(lists.map((list) => [list, new Set<number>()]));
    const pending = [...places];
    const visited = new Set<string>();
    for (const place of pending) {
      const key = `${place.at} ${place.to}`;
      if (visited.has(key)) continue;
      visited.add(key);
      for (const thing of lists.flatMap((list) => placedIn(scenario, list, place, pack))) {
        const indexes = chosen.get(thing.list);
        if (indexes?.has(thing.index)) continue;
        indexes?.add(thing.index);
        const sphere = sphereOf(thing, scenario, pack);
        if (sphere) pending.push(sphere);
      }
    }
    const entries = (list: PlacedList): [number, unknown][] =>
      [...(chosen.get(list) ?? [])]
        .sort((a, b) => a - b)
        .map((index) => [index, entriesIn(scenario, list)[index]]);
    return { ...survey, entries: entries as Survey['entries'] };
  }
}

/** Start spaces and stairs are few, and are always checked. Whatever one of them has come to lie on must be too. */
function movedEnds(before: Scenario, after: Scenario): Rectangle[] {
  const starts = before.start === after.start ? [] : after.start;
  const flights = addedBy(splicesBetween(before.stairs, after.stairs));
  return [...starts, ...flights.flatMap(({ from, to }) => [from, to])].map((at) => ({ at, to: at }));
}
