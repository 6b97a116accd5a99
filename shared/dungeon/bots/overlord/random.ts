import type { Command } from '../../model/commands.ts';
import type { DungeonView } from '../../view/schema.ts';
import { anyOf, type Draw } from '../choosing.ts';

/**
 * The yardstick: a type of legal command, then one of that type, each with equal chances.
 * It plays every monster in turn, and never passes for the whole side.
 */
export function randomCommand(view: DungeonView, draw: Draw): Command {
  const { question, turn } = view;
  if (question?.kind === 'reroll')
    return { type: 'reroll', dice: question.allowed.filter(() => draw(2) === 0).slice(0, question.limit) };
  const legal = view.offers
    .filter(({ refusal }) => !refusal)
    .map(({ command }) => command)
    .filter(({ type }) => type !== 'endOverlordTurn' && type !== 'lend' && (type !== 'activate' || !turn));
  const type = anyOf([...new Set(legal.map((command) => command.type))], draw);
  const ofThatType = legal.filter((command) => command.type === type);
  return anyOf(ofThatType, draw) ?? { type: 'endOverlordTurn' };
}
