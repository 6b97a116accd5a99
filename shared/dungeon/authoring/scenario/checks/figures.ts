import { type Problem, warningAt } from '../../../../files/problem.ts';
import type { Pack } from '../../../model/content/schema.ts';
import type { Scenario } from '../../../model/scenario/schema.ts';
import { scenarioCause } from './causes.ts';
import { partySizesOf } from './party-sizes.ts';
import { wholeSurvey } from './survey.ts';

/** V2.3, V2.4: the program never runs short, but a table that uses its own miniatures would. */
export function* checkFigures(
  scenario: Scenario,
  pack: Pack,
  survey = wholeSurvey(scenario),
): Generator<Problem> {
  const layout = survey.ground;
  const kinds = new Map(pack.monsters.map((kind) => [kind.id, kind]));
  const inUse = new Map<string, number>();
  for (const [index, monster] of survey.entries('monsters')) {
    const card = kinds.get(monster.kind)?.[monster.master ? 'master' : 'normal'];
    const tile = layout.tileAt(layout.cellOf(monster.at));
    if (!card || !tile) continue;
    const counts = partySizesOf(monster).map((heroes) => {
      const group = [tile.key, monster.kind, monster.master, heroes].join();
      const count = (inUse.get(group) ?? 0) + 1;
      inUse.set(group, count);
      return count;
    });
    if (Math.max(...counts) !== card.figures + 1) continue;
    yield warningAt(['monsters', index], scenarioCause('tooFewFigures', { figures: card.figures }));
  }
  for (const [index, { kind, master }] of scenario.wanderers.entries()) {
    if (kinds.get(kind)?.[master ? 'master' : 'normal'].figures !== 0) continue;
    yield warningAt(['wanderers', index], scenarioCause('noWandererFigure'));
  }
}
