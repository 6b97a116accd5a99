import type { Cue, DungeonEvent } from '../../model/events.ts';
import type { MessageKey } from '../../model/messages/index.ts';
import type { March } from '../../model/shortcuts.ts';
import type { MarchStop } from '../../model/vocabulary.ts';
import type { DungeonView } from '../../view/schema.ts';
import { deadlinesIn } from './order.ts';

const BY_KEY: Partial<Record<MessageKey, MarchStop>> = {
  'log.wandererCalled': 'wanderer',
  'log.ambush': 'trap',
  'story.told': 'story',
  'story.shown': 'story',
  'log.chosen': 'story',
  'log.questRoll': 'story',
  'log.revealed': 'reveal',
  'log.closetRevealed': 'reveal',
  'log.seesExits': 'reveal',
  'log.boulderStarts': 'trap',
  'log.wallStarts': 'trap',
  'log.doorOpensItself': 'change',
  'log.doorClosesItself': 'change',
  'log.groundChanges': 'change',
  'log.escortFreed': 'change',
  'log.escortJoins': 'change',
  'log.presses': 'change',
  'log.ruleBegins': 'change',
  'log.transforms': 'change',
  'log.objectiveMet': 'change',
};

const BY_CUE: Partial<Record<Cue['kind'], MarchStop>> = {
  reveal: 'reveal',
  trap: 'trap',
  roller: 'trap',
  found: 'found',
  appear: 'enemy',
  attack: 'enemy',
};

function newsIn(view: DungeonView, { key, cue, onlyFor }: DungeonEvent): MarchStop | undefined {
  if (onlyFor === 'overlord') return undefined;
  const isHero = (id: string): boolean =>
    view.figures.some((figure) => figure.id === id && figure.side === 'heroes');
  if (cue?.kind === 'life' && cue.change < 0 && isHero(cue.figureId)) return 'wound';
  return BY_KEY[key as MessageKey] ?? (cue && BY_CUE[cue.kind]);
}

/** A timer that the heroes know of has started or ended, or its last round has come. */
function isTimerNews(view: DungeonView, { deadlines, since }: March): boolean {
  const isLastRound = view.round > since && deadlines.includes(view.round);
  return isLastRound || String(deadlinesIn(view)) !== String(deadlines);
}

/** The first thing in these events, and the view that they lead to, for which a march stops. */
export function marchNews(
  view: DungeonView,
  march: March,
  events: readonly DungeonEvent[],
): MarchStop | undefined {
  const told = events.map((event) => newsIn(view, event)).find((news) => news !== undefined);
  return told ?? (isTimerNews(view, march) ? 'timer' : undefined);
}
