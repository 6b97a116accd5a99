import { areSame, derived } from '../../core/memo.ts';
import type { PowerCondition } from '../model/powers/conditions.ts';
import { SELF } from '../model/powers/targets.ts';
import type { DungeonState, Figure } from '../model/state.ts';
import { keptAtRest } from '../rules/at-rest.ts';
import { isHarried, isHero } from '../rules/figures/stats.ts';
import { contextFor } from '../rules/powers/context.ts';
import { abilityClauses, type HeldClause, type Kit, kitOf } from '../rules/powers/kit.ts';
import { type Radiator, radiatorsIn } from '../rules/powers/presence.ts';
import { isAmong } from '../rules/powers/targets.ts';
import type { ArmView, DungeonView, FigureView, SheetView } from './schema.ts';

/**
 * What views show of one figure. Each part is worked out when it is first wanted, and serves every seat and every
 * later step for as long as its sources are the same. A part may hold nothing that one seat knows and another does not.
 */
export interface Portrait {
  readonly sources: readonly unknown[];
  figure: FigureView | undefined;
  arms: ArmView[] | undefined;
  nextTurns: DungeonView['nextTurns'] | undefined;
  moves: SheetView['moves'] | undefined;
}

/** A figure as it is, and as the rehearsal of its turn imagines it on the way. */
const PORTRAITS_KEPT = 4;

const isAboutPhase = (condition: PowerCondition): boolean =>
  condition.kind === 'phase' || (condition.kind === 'any' && condition.among.some(isAboutPhase));

const heeds = derived(({ ranks, lasting }: Kit) => ({
  phase: [...abilityClauses(ranks), ...lasting].some(({ clause }) => clause.if?.some(isAboutPhase)),
}));

/** All that the conditions and amounts of a figure's lasting clauses can read while it has no target. */
function ownSources(state: DungeonState, figure: Figure): unknown[] {
  const sources: unknown[] = Object.values(figure);
  const kit = kitOf(state, figure);
  sources.push(kit, heeds(kit).phase && state.phase);
  const { turn } = state;
  if (turn?.figureId === figure.id)
    sources.push(turn.action, Boolean(turn.heading), Boolean(turn.paid), turn.moved);
  return sources;
}

function reaches(state: DungeonState, { owner, clauses }: Radiator, figure: Figure): boolean {
  const context = contextFor(state, owner);
  const isOnIt = ({ clause }: HeldClause): boolean => isAmong(clause.whom ?? SELF, figure, context);
  return owner.id !== figure.id && (clauses.always.some(isOnIt) || clauses.attacking.some(isOnIt));
}

function sourcesOf(state: DungeonState, figure: Figure): unknown[] {
  const { id } = figure;
  const sources = ownSources(state, figure);
  sources.push(state.swooperId === id, !isHero(figure) && isHarried(state, figure));
  for (const hold of state.holds) {
    if (hold.heldId === id) sources.push(hold);
  }
  for (const use of state.spent ?? []) {
    if (use.figureId === id) sources.push(use);
  }
  for (const radiator of radiatorsIn(state)) {
    if (!reaches(state, radiator, figure)) continue;
    const { always, attacking } = radiator.clauses;
    const context = contextFor(state, radiator.owner);
    for (const { clause } of [...always, ...attacking])
      sources.push(isAmong(clause.whom ?? SELF, figure, context));
    sources.push(...ownSources(state, radiator.owner));
  }
  return sources;
}

const galleryOf = derived((_setup: DungeonState['setup']) => new Map<string, Portrait[]>());

function findPortrait(state: DungeonState, figure: Figure): Portrait {
  const sources = sourcesOf(state, figure);
  const gallery = galleryOf(state.setup);
  const kept = gallery.get(figure.id) ?? [];
  const known = kept.find((portrait) => areSame(portrait.sources, sources));
  if (known && known === kept[0]) return known;
  const portrait = known ?? {
    sources,
    figure: undefined,
    arms: undefined,
    nextTurns: undefined,
    moves: undefined,
  };
  gallery.set(figure.id, [portrait, ...kept.filter((other) => other !== portrait)].slice(0, PORTRAITS_KEPT));
  return portrait;
}

const foundIn = keptAtRest(() => new Map<string, Portrait>());

/** The figure must be one of that state's own. */
export function portraitOf(state: DungeonState, figure: Figure): Portrait {
  const found = foundIn(state);
  const portrait = found.get(figure.id) ?? findPortrait(state, figure);
  found.set(figure.id, portrait);
  return portrait;
}
