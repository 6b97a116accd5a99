import type { BotStrength } from '../../core/bot-strength.ts';
import type { RelicView } from '../view/schema.ts';

/** What sets the three strengths apart. None of them sees more than its seat's view. */
export interface Skills {
  /** How far it may misjudge a space, in influence. */
  spaceError: number;
  /** The same for any other answer. */
  choiceError: number;
  /** It spends a card on a roll only if that adds this much to the chance of success. */
  worthwhileOdds: number;
  /** The level at which, holding a relic, it makes for the centre. */
  readyLevel: number;
  /** It plays a card as its move where that is this much better than a roll, in influence. */
  worthwhileMove: number;
  /** What a space that completes its mission is worth. */
  errand: number;
  /** How keen a nemesis is on spaces that draw many cards, and so on the Middle tier. */
  appetite: number;
  /** It weighs a space's colours against its own attributes and its mission, and makes no detour to Sol. */
  plans: boolean;
}

const NORMAL: Skills = {
  spaceError: 1.5,
  choiceError: 0.001,
  worthwhileOdds: 0.22,
  readyLevel: 9,
  worthwhileMove: Infinity,
  errand: 8,
  appetite: 1,
  plans: false,
};

export const SKILLS: Record<BotStrength, Skills> = {
  easy: { ...NORMAL, spaceError: 8, choiceError: 0.6, worthwhileOdds: 0.6, errand: 0 },
  normal: NORMAL,
  hard: {
    ...NORMAL,
    plans: true,
    errand: 20,
    appetite: 2.3,
    worthwhileMove: 4,
    worthwhileOdds: 0.15,
    spaceError: 0.5,
    readyLevel: 6,
  },
};

export const skillsIn = ({ options }: RelicView): Skills => SKILLS[options.strength ?? 'normal'];
