import { message } from '../../../shared/dungeon/model/messages/index.ts';
import type { DungeonView, FigureView, Offer, Suggestion } from '../../../shared/dungeon/view/schema.ts';
import type { Cell } from '../../../shared/grid/cell.ts';

export const suggestionOf = (view: DungeonView, figureId: string): Suggestion | undefined =>
  view.suggestions?.find((suggestion) => suggestion.figureId === figureId);

/** The monsters that this screen can give orders to now. */
export function monstersToPlay(view: DungeonView): FigureView[] {
  if (!view.suggestions || !view.mayAct) return [];
  const mayPlay = ({ id, done }: FigureView): boolean =>
    id === view.turn?.figureId || (view.phase === 'overlord' && !done);
  return view.figures.filter(
    (figure) => figure.side === 'overlord' && !figure.hidden && !figure.object && mayPlay(figure),
  );
}

/** The one that a single key accepts. An active monster with nothing more to do gives way to the next. */
export function nextSuggestion({ suggestions = [], turn }: DungeonView): Suggestion | undefined {
  return (
    suggestions.find(({ figureId, commands }) => commands.length > 0 || figureId !== turn?.figureId) ??
    suggestions[0]
  );
}

/** Those that will strike nobody this turn, but for one that the overlord is playing by hand. */
export function distantMonsters(view: DungeonView): string[] {
  const hasStruck = (id: string): boolean => id === view.turn?.figureId && view.turn.attacks === 0;
  return monstersToPlay(view)
    .map(({ id }) => id)
    .filter((id) => !suggestionOf(view, id)?.attack && !hasStruck(id));
}

export const possibleTargets = ({ figures }: DungeonView): FigureView[] =>
  figures.filter(({ side, life, inside, hidden }) => side === 'heroes' && life > 0 && !inside && !hidden);

export function sendingOffer(figureIds: string[], target: FigureView, isPlan: boolean): Offer {
  return {
    label: message(isPlan ? 'offer.planAt' : 'offer.sendAt', {
      count: figureIds.length,
      target: target.name,
    }),
    icon: 'crossed-swords',
    cells: target.cells,
    figureId: target.id,
    victims: [target.id],
    command: { type: isPlan ? 'planMonsters' : 'playMonsters', figureIds, targetId: target.id },
  };
}

export function placingOffer(figureIds: string[], to: Cell): Offer {
  return {
    label: message('offer.planTo', { count: figureIds.length }),
    icon: 'footprint',
    cells: [to],
    command: { type: 'planMonsters', figureIds, to },
  };
}
