import type { Pack } from '../../content/schema.ts';
import { ACTIONS, ORDERS } from '../../dungeon/vocabulary.ts';
import { errorAt, excerpt, type Path, type Problem } from '../../files/problem.ts';
import { withAdvice } from '../../files/suggest.ts';
import type { Scenario } from '../schema.ts';
import { scenarioCause } from './causes.ts';

export type NameKind =
  | 'action'
  | 'boss'
  | 'counter'
  | 'door'
  | 'item'
  | 'key'
  | 'monster'
  | 'order'
  | 'secretDoor'
  | 'tile'
  | 'victim';

const idsOf = (entries: readonly { id?: string }[]): string[] => entries.flatMap((entry) => entry.id ?? []);

/** Every name that one part of a scenario may use to refer to another, or to the pack. */
export class KnownNames {
  private readonly names: Record<NameKind, Set<string>>;

  constructor(scenario: Scenario, pack: Pack) {
    const bosses = Object.keys(scenario.bosses);
    const actions = scenario.triggers.flatMap((trigger) => trigger.then);
    this.names = {
      action: new Set(ACTIONS),
      boss: new Set(bosses),
      counter: new Set(actions.flatMap((action) => (action.kind === 'count' ? action.counter : []))),
      door: new Set(idsOf(scenario.doors)),
      item: new Set(idsOf(pack.items)),
      key: new Set(idsOf(scenario.keys)),
      monster: new Set(idsOf(pack.monsters)),
      order: new Set(ORDERS),
      secretDoor: new Set(idsOf(scenario.doors.filter((door) => door.kind === 'secret'))),
      tile: new Set(Object.keys(scenario.tiles)),
      victim: new Set([...bosses, ...idsOf(pack.monsters)]),
    };
  }

  /** An optional name that is absent passes. */
  *check(what: NameKind, name: string | undefined, path: Path): Generator<Problem> {
    if (name === undefined || this.names[what].has(name)) return;
    const cause = scenarioCause('unknownName', { what, name: excerpt(name) });
    yield errorAt(path, withAdvice(cause, name, [...this.names[what]]));
  }
}
