import { createContext, useContext, useMemo } from 'react';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { DungeonView, FigureView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { useStable } from '../../ui/useStable.ts';

/** What every panel of the play screen may see and do. */
export interface Play {
  view: DungeonView;
  send(command: Command): void;
  /** Sends a command that holds whatever was played meanwhile. False if it is refused. */
  interject(command: Command): Promise<boolean>;
  /** Raises or lowers a curtain. */
  takeSeat(seat: string): void;
  /** Sends an offer's command, or says why not, or first asks for the action that it needs. */
  take(offer: Offer): void;
  /** Has the board paint an offer. */
  pointAtOffer(offer: Offer | null): void;
  pointAtFigure(figureId: string | null): void;
  /** Opens a figure's card. */
  inspect(figureId: string): void;
}

export const PlayContext = createContext<Play | null>(null);

/** Changes only with the view, so that a panel under `memo` is drawn once a step, and not as the pointer moves. */
export function usePlayValue(view: DungeonView, actions: Omit<Play, 'view'>): Play {
  const send = useStable(actions.send);
  const interject = useStable(actions.interject);
  const takeSeat = useStable(actions.takeSeat);
  const take = useStable(actions.take);
  const pointAtOffer = useStable(actions.pointAtOffer);
  const pointAtFigure = useStable(actions.pointAtFigure);
  const inspect = useStable(actions.inspect);
  return useMemo(
    () => ({ view, send, interject, takeSeat, take, pointAtOffer, pointAtFigure, inspect }),
    [view, send, interject, takeSeat, take, pointAtOffer, pointAtFigure, inspect],
  );
}

export function usePlay(): Play {
  const play = useContext(PlayContext);
  if (!play) throw new Error('A panel was drawn outside the play screen.');
  return play;
}

export function figureIn(view: DungeonView, figureId: string | null | undefined): FigureView | undefined {
  return view.figures.find((figure) => figure.id === figureId);
}
