import type { Feat } from '../../../shared/dungeon/model/content/feat-schema.ts';
import { isSameAnswer, type StandingAnswer } from '../../../shared/dungeon/model/standing.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';

/** It is played in answer to a question, and not at a moment of the hero's choosing. */
export const isReaction = ({ when }: Feat): boolean => when !== 'turn' && when !== 'turnStart';

export const playing = (figureId: string, { id }: Feat): StandingAnswer => ({
  figureId,
  topic: 'feat',
  ask: 'play',
  feat: id,
});

export const isGiven = ({ standing }: DungeonView, answer: StandingAnswer): boolean =>
  standing.some((given) => isSameAnswer(given, answer));
