import type { Command } from '../model/commands.ts';
import type { DungeonView, Offer } from '../view/schema.ts';

type Random = () => number;

/** How often each type of command is picked, so that games get somewhere. The rest weigh 1. */
const WEIGHTS: Partial<Record<Command['type'], number>> = {
  attack: 40,
  door: 15,
  chest: 30,
  move: 12,
  activate: 3,
  order: 2,
  endTurn: 2,
  endOverlordTurn: 0.3,
  equip: 0.3,
  give: 0.3,
  drop: 0.03,
};

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  items[Math.floor(random() * items.length)];

export function commandOf(offer: Offer, random: Random): Command {
  return offer.needs ? ({ ...offer.command, declare: pick(offer.needs, random) } as Command) : offer.command;
}

/** A legal command from what the view offers. It never retreats. */
export function randomCommand(view: DungeonView, random: Random): Command {
  const { question } = view;
  if (question?.kind === 'faces')
    return { type: 'faces', faces: question.dice.map(() => Math.floor(random() * 6)) };
  if (question?.kind === 'reroll') {
    return { type: 'reroll', dice: question.allowed.filter(() => random() < 0.5).slice(0, question.limit) };
  }
  const legal = view.offers.filter(({ refusal, command }) => !refusal && command.type !== 'retreat');
  const types = [...new Set(legal.map(({ command }) => command.type))];
  let ticket = random() * types.reduce((sum, type) => sum + (WEIGHTS[type] ?? 1), 0);
  for (const type of types) {
    ticket -= WEIGHTS[type] ?? 1;
    if (ticket < 0)
      return commandOf(
        pick(
          legal.filter(({ command }) => command.type === type),
          random,
        ),
        random,
      );
  }
  throw new Error('The game is stuck: its view offers nothing');
}
