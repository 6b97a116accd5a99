import type { Message } from '../../../../core/message.ts';
import { TOKEN_KINDS } from '../../../model/content/vocabulary.ts';
import type { EffectOf } from '../../../model/effects.ts';
import { message } from '../../../model/messages/index.ts';
import type { Choice, DungeonState, Figure } from '../../../model/state.ts';
import { tokenText } from '../../../reference/tokens.ts';
import { heal, wound } from '../../figures/life.ts';
import { isHero, maxFatigueOf, nameOf } from '../../figures/stats.ts';
import { addTokens, setTokens, tokenCount } from '../../figures/tokens.ts';
import type { Step } from '../../step.ts';
import { amountOf } from '../amounts.ts';
import type { ActionRules } from './rule.ts';

const unless = (isUseful: boolean): Message | null => (isUseful ? null : message('refuse.noChange'));

/** As much of the change as the figure has room for. */
function fatigueChange(state: DungeonState, figure: Figure, by: number): number {
  if (!isHero(figure)) return 0;
  return by < 0
    ? Math.max(by, -figure.fatigue)
    : Math.max(0, Math.min(by, maxFatigueOf(state, figure) - figure.fatigue));
}

function offerShedding(step: Step, figure: Figure, left: number): void {
  const held = TOKEN_KINDS.filter((token) => tokenCount(figure, token) > 0);
  const shedsAll = held.reduce((sum, token) => sum + tokenCount(figure, token), 0) <= left;
  const choices = (shedsAll ? held.slice(0, 1) : held).map(
    (token): Choice => ({
      label: message('choice.named', { name: tokenText[token].name }),
      icon: tokenText[token].icon,
      effects: [{ kind: 'power.shed', figureId: figure.id, token, left: left - 1 }],
    }),
  );
  const prompt = message('ask.shed', { who: nameOf(step.state, figure) });
  if (left > 0) step.ask({ topic: 'shed', side: figure.side, figureId: figure.id, prompt }, choices);
}

export function shedToken(step: Step, figure: Figure, { token, left }: EffectOf<'power.shed'>): void {
  setTokens(figure, token, tokenCount(figure, token) - 1);
  step.log('log.tokenShed', { who: nameOf(step.state, figure), token: tokenText[token].name });
  offerShedding(step, figure, left);
}

export const figureActions: ActionRules<
  'prevent' | 'heal' | 'wound' | 'fatigue' | 'rest' | 'tokens' | 'shed' | 'movement'
> = {
  // It is `offerPrevention` that holds the wounds.
  prevent: { each: () => {} },
  heal: {
    refuse: (_, figure) => unless(figure.life < figure.maxLife || tokenCount(figure, 'poison') > 0),
    each: (step, { amount }, figure, context) => heal(step, figure, Math.max(0, amountOf(amount, context))),
  },
  wound: {
    each(step, { amount }, figure, context) {
      const wounds = amountOf(amount, context);
      const by = context.self && context.self.id !== figure.id ? context.self.id : null;
      if (wounds > 0) wound(step, figure, wounds, 'other', by);
    },
  },
  fatigue: {
    refuse: ({ by }, figure, context) =>
      unless(fatigueChange(context.state, figure, amountOf(by, context)) !== 0),
    each(step, { by }, figure, context) {
      const change = fatigueChange(step.state, figure, amountOf(by, context));
      if (change === 0 || !isHero(figure)) return;
      figure.fatigue += change;
      const key = change > 0 ? 'log.fatigueRegained' : 'log.fatigueLost';
      step.log(key, { who: nameOf(step.state, figure), amount: Math.abs(change) });
    },
  },
  rest: {
    refuse: (_, figure, { state }) => unless(fatigueChange(state, figure, 1) > 0),
    each({ state }, _, figure) {
      if (isHero(figure)) figure.fatigue = maxFatigueOf(state, figure);
    },
  },
  tokens: {
    each: (step, { token, amount }, figure, context) =>
      addTokens(step, figure, token, Math.max(0, amountOf(amount, context))),
  },
  shed: {
    refuse: (_, figure) => unless(TOKEN_KINDS.some((token) => tokenCount(figure, token) > 0)),
    each: (step, { amount }, figure, context) => offerShedding(step, figure, amountOf(amount, context)),
  },
  movement: {
    refuse: (_, figure, { state: { turn } }) =>
      turn?.figureId === figure.id && turn.allowance ? null : message('refuse.declareFirst'),
    each({ state: { turn } }, { amount }, figure, context) {
      if (turn?.figureId === figure.id && turn.allowance)
        turn.allowance.bought += Math.max(0, amountOf(amount, context));
    },
  },
};
