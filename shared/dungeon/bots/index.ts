import type { Command } from '../model/commands.ts';
import type { DungeonView } from '../view/schema.ts';
import { drawsFrom } from './choosing.ts';
import { heroCommand } from './heroes/index.ts';
import { overlordCommand } from './overlord/index.ts';
import { randomCommand } from './overlord/random.ts';

const FACES_PER_DIE = 6;

/** What a bot does with this view. It remembers nothing, so it can take over at any point of a turn. */
export function botCommand(view: DungeonView, seed: number): Command {
  const { question } = view;
  if (question?.kind === 'faces') {
    const draw = drawsFrom(seed);
    return { type: 'faces', faces: question.dice.map(() => draw(FACES_PER_DIE)) };
  }
  const strength = view.strength ?? 'normal';
  if (view.waitingFor === 'overlord' && strength === 'random') return randomCommand(view, drawsFrom(seed));
  if (question?.kind === 'reroll') return { type: 'reroll', dice: question.suggested };
  return view.waitingFor === 'overlord' && strength !== 'random'
    ? overlordCommand(view, strength)
    : heroCommand(view);
}
