import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { Action } from '../../../shared/dungeon/model/vocabulary.ts';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';

/** Only deeds have `needs`, and every deed takes `declare`. */
export const declaring = (command: Command, action: Action): Command =>
  ({ ...command, declare: action }) as Command;

export const offerKey = (offer: Offer): string => JSON.stringify(offer.command);

export const offersOfType = (view: DungeonView, type: Command['type']): Offer[] =>
  view.offers.filter((offer) => offer.command.type === type);

export function activationOf(view: DungeonView, figureId: string): Offer | undefined {
  return view.offers.find(({ command }) => command.type === 'activate' && command.figureId === figureId);
}

/** The next figure that may play, counting on from the active one. */
export function nextActivation(view: DungeonView): Offer | undefined {
  const after = view.figures.findIndex((figure) => figure.id === view.turn?.figureId) + 1;
  return [...view.figures.slice(after), ...view.figures.slice(0, Math.max(0, after - 1))]
    .map((figure) => activationOf(view, figure.id))
    .find((offer) => offer && !offer.refusal);
}

/** What a control says of its offer, to screen readers and to the test player. */
export function offerAttributes({ command, refusal, figureId, feat }: Offer): Record<string, unknown> {
  return {
    'data-command': command.type,
    'data-action': 'action' in command ? command.action : undefined,
    'data-order': 'order' in command ? command.order : undefined,
    'data-feat': feat?.id,
    'data-choice': 'choice' in command ? command.choice : undefined,
    'data-figure-id': 'figureId' in command ? command.figureId : figureId,
    'aria-disabled': refusal ? true : undefined,
  };
}
