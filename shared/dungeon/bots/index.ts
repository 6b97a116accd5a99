import type { Command } from '../commands.ts';
import type { DungeonView } from '../view/schema.ts';

export function botCommand(view: DungeonView, _seed: number): Command {
  const offer = view.offers.find(({ refusal, needs }) => !refusal && !needs);
  if (!offer) throw new Error('The view offers nothing');
  return offer.command;
}
