import type { Message } from '../../../core/message.ts';
import { featCard } from '../../model/cards.ts';
import type { Feat, FeatMoment } from '../../model/content/feat-schema.ts';
import type { Effect, EffectOf, Stake } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Hero } from '../../model/state.ts';
import { isOnBoard, isSwallowed, nameOf, partyMember } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { refuseEffect } from './play.ts';

interface FeatChoices {
  choices: Choice[];
  /** From the backs of its cards alone, the hero could hold a feat for this moment. */
  mayHold: boolean;
}

export const NO_FEATS: FeatChoices = { choices: [], mayHold: false };

export function featChoice(feat: Feat, effects: Effect[]): Choice {
  return {
    label: message('choice.named', { name: feat.name }),
    detail: message('choice.named', { name: feat.text }),
    icon: feat.icon,
    feat: feat.id,
    effects,
  };
}

/** Why this hero can play no feat at all just now. */
export function refuseAnyFeat(state: DungeonState, hero: Hero): Message | null {
  if (!isOnBoard(hero))
    return message(isSwallowed(hero) ? 'refuse.swallowed' : 'refuse.unconscious', {
      who: nameOf(state, hero),
    });
  return hero.featPlayed ? message('refuse.oneFeat') : null;
}

export function featChoices(state: DungeonState, hero: Hero, moment: FeatMoment, stake: Stake): FeatChoices {
  if (hero.feats.length === 0 || !hero.featsAsked || refuseAnyFeat(state, hero)) return NO_FEATS;
  const { pack } = state.setup;
  const backs = hero.feats.map((id) => featCard(pack, id).deck);
  const fitting = pack.feats.filter(
    (feat) => feat.when === moment && backs.includes(feat.deck) && !refuseEffect(state, hero, feat),
  );
  const choices = fitting
    .filter(({ id }) => hero.feats.includes(id))
    .map((feat) => featChoice(feat, [{ kind: 'feat.play', figureId: hero.id, feat: feat.id, stake }]));
  return { choices, mayHold: fitting.length > 0 };
}

export function openWindow(step: Step, { heroId, moment, stake }: EffectOf<'feat.window'>): void {
  const { state } = step;
  const hero = partyMember(state, heroId);
  const { choices, mayHold } = hero ? featChoices(state, hero, moment, stake) : NO_FEATS;
  if (!hero || !mayHold) {
    step.queue(...stake.unless);
    return;
  }
  const prompt = message('ask.feat', { who: nameOf(state, hero), moment });
  step.ask({ topic: 'feat', side: 'heroes', figureId: hero.id, prompt, mayHideFeats: true }, [
    { label: message('choice.noFeat'), effects: stake.unless },
    ...choices,
  ]);
}
