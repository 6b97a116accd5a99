import { once } from '../../../../core/memo.ts';
import { errorAt, excerpt, type Path, type Problem } from '../../../../files/problem.ts';
import { withAdvice } from '../../../../files/suggest.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { NameKind } from '../../../model/scenario/name-kinds.ts';
import { objectsOf } from '../../../model/scenario/object-schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { actionsIn } from '../../../model/scenario/trigger-parts.ts';
import type { Trigger, TriggerAction } from '../../../model/scenario/trigger-schema.ts';
import { ACTIONS, ORDERS } from '../../../model/vocabulary.ts';
import { scenarioCause } from './causes.ts';

export type { NameKind };

/** A flag may come from an earlier chapter, and a hero from a player's own pack. */
type Checked = Exclude<NameKind, 'flag' | 'hero'>;

const idsOf = (entries: readonly { id?: string }[]): string[] => entries.flatMap((entry) => entry.id ?? []);

export function actionsOf<Kind extends TriggerAction['kind']>(
  triggers: readonly Trigger[],
  kind: Kind,
): Extract<TriggerAction, { kind: Kind }>[] {
  const actions = triggers.flatMap(actionsIn);
  return actions.filter((action): action is Extract<TriggerAction, { kind: Kind }> => action.kind === kind);
}

/** Every name that one part of a scenario may use to refer to another, or to the pack. */
export class KnownNames {
  private readonly names: Record<Checked, () => Set<string>>;

  constructor(scenario: Scenario, pack: Pack) {
    const bosses = Object.keys(scenario.bosses);
    const crushingWalls = scenario.traps.filter((trap) => trap.kind === 'crushingWall');
    this.names = {
      action: once(() => new Set(ACTIONS)),
      boss: once(() => new Set(bosses)),
      counter: once(() => new Set(actionsOf(scenario.triggers, 'count').map(({ counter }) => counter))),
      door: once(() => new Set(idsOf(scenario.doors))),
      escort: once(() => new Set(idsOf(scenario.escorts))),
      hazard: once(() => new Set(idsOf([...scenario.boulders, ...crushingWalls]))),
      item: once(() => new Set(idsOf(pack.items))),
      key: once(() => new Set(idsOf(scenario.keys))),
      lever: once(() => new Set(idsOf(scenario.levers))),
      monster: once(() => new Set(idsOf(pack.monsters))),
      object: once(() => new Set(idsOf(objectsOf(scenario)))),
      order: once(() => new Set(ORDERS)),
      region: once(() => new Set(idsOf(scenario.regions))),
      secretDoor: once(() => new Set(idsOf(scenario.doors.filter((door) => door.kind === 'secret')))),
      tile: once(() => new Set(Object.keys(scenario.tiles))),
      timer: once(() => new Set(actionsOf(scenario.triggers, 'timer').map(({ timer }) => timer))),
      victim: once(() => new Set([...bosses, ...idsOf(pack.monsters)])),
    };
  }

  /** Goals, traps, treasure and triggers name each thing under the key of its kind, as in `"door": "gate"`. */
  *checkFields(
    entry: Partial<Record<NameKind, string | undefined>> & { kind: string },
    path: Path,
  ): Generator<Problem> {
    for (const what of Object.keys(this.names) as NameKind[])
      yield* this.check(what, entry[what], [...path, what]);
  }

  /** An optional name that is absent passes. */
  *check(what: NameKind, name: string | undefined, path: Path): Generator<Problem> {
    if (name === undefined || what === 'flag' || what === 'hero' || this.names[what]().has(name)) return;
    const cause = scenarioCause('unknownName', { what, name: excerpt(name) });
    yield errorAt(path, withAdvice(cause, name, [...this.names[what]()]));
  }
}
