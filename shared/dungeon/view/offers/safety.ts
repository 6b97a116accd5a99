import { derived } from '../../../core/memo.ts';
import { footprint } from '../../../grid/footprint.ts';
import type { Way } from '../../board/routes.ts';
import { enemiesOf } from '../../rules/figures/stats.ts';
import { armViews } from '../arms.ts';
import { DangerMap, type SeenFight } from '../danger/danger.ts';
import { figureViews } from '../figures.ts';
import { mapView } from '../map.ts';
import { nextTurnViews } from '../next-turns.ts';
import type { Planner } from './planner.ts';

/** From what the heroes know, whoever asks, so that a proposed walk gives nothing away. */
const dangerMapOf = derived(({ state, actor }: Planner): { map: DangerMap | undefined } => {
  const fight: SeenFight = {
    map: mapView(state, false),
    outdoor: state.setup.scenario.outdoor,
    options: state.options,
    dieFaces: state.setup.pack.dice,
    figures: figureViews(state, false),
    holds: [...state.holds],
    arms: enemiesOf(state, actor).flatMap((enemy) => armViews(state, enemy)),
    nextTurns: nextTurnViews(state),
  };
  const victim = fight.figures.find(({ id }) => id === actor.id);
  return { map: victim && new DangerMap(fight, victim) };
});

/** The mean wounds that the enemies could deal to the active figure, if it ended its turn there. */
export const woundsRiskedAt = (planner: Planner, { place }: Way): number =>
  dangerMapOf(planner).map?.woundsAt(footprint(planner.size, place)) ?? 0;
