import { randomBelow } from '../../../../core/random.ts';
import { featCard, itemCard } from '../../../model/cards.ts';
import type { Item } from '../../../model/content/schema.ts';
import { message } from '../../../model/messages/index.ts';
import type { Choice, DungeonState, Figure } from '../../../model/state.ts';
import { neverMind } from '../../abilities/knack.ts';
import { isWithdrawn } from '../../explore/withdrawn.ts';
import { takeFeat } from '../../feats/take.ts';
import { breakDarkRelic, darkRelicSlot } from '../../figures/dark-relics.ts';
import { isEscort, isHero, nameOf } from '../../figures/stats.ts';
import { type ActionRules, askOf, resuming } from './rule.ts';

/** Each equipped potion of a different kind, with each potion of the shop that it could become. */
function brews({ setup: { pack } }: DungeonState, figure: Figure): { slot: number; from: Item; to: Item }[] {
  if (!isHero(figure)) return [];
  const potions = pack.items.filter((item) => item.potion && item.source === 'shop' && !isWithdrawn(item));
  return figure.items.flatMap(({ id }, slot) => {
    const from = itemCard(pack, id);
    const isFirst = figure.items.findIndex((held) => held.id === id && held.equipped) === slot;
    if (!from.potion || !isFirst) return [];
    return potions.filter(({ potion }) => potion !== from.potion).map((to) => ({ slot, from, to }));
  });
}

/** The feats of the hand whose deck is not empty.  */
function tradable({ setup: { pack }, featDeck }: DungeonState, figure: Figure): string[] {
  const decks = featDeck.map((id) => featCard(pack, id).deck);
  return isHero(figure) ? figure.feats.filter((id) => decks.includes(featCard(pack, id).deck)) : [];
}

export const belongingActions: ActionRules<'breakCurse' | 'changePotion' | 'tradeFeat' | 'handOver'> = {
  breakCurse: {
    refuse: (_, figure, { state }) =>
      isHero(figure) && darkRelicSlot(state.setup.pack, figure) >= 0 ? null : message('refuse.noChange'),
    each(step, _, figure) {
      if (isHero(figure)) breakDarkRelic(step, figure);
    },
  },

  changePotion: {
    refuse: (_, figure, { state }) =>
      brews(state, figure).length > 0 ? null : message('refuse.noPotionWorn'),
    each(step, action, figure) {
      const choices = brews(step.state, figure).map(
        ({ slot, from, to }): Choice => ({
          label: message('choice.brew', { item: to.name, potion: to.potion ?? '' }),
          detail: message('detail.insteadOf', { item: from.name }),
          icon: to.icon,
          effects: resuming(action, figure, { slot, id: to.id }),
        }),
      );
      askOf(step, figure, 'changePotion', [...choices, neverMind()]);
    },
    resume(step, _, figure, { slot, id }) {
      const brew = brews(step.state, figure).find((each) => each.slot === slot && each.to.id === id);
      if (!brew || !isHero(figure)) return;
      figure.items = figure.items.with(brew.slot, { id: brew.to.id, equipped: true, exhausted: false });
      step.log('log.brews', { who: nameOf(step.state, figure), from: brew.from.name, to: brew.to.name });
    },
  },

  tradeFeat: {
    refuse: (_, figure) =>
      isHero(figure) && figure.feats.length > 0 ? null : message('refuse.noFeatToTrade'),
    each(step, action, figure) {
      const { state } = step;
      const cards = [...new Set(tradable(state, figure))].map((id): Choice => {
        const { name, text, icon } = featCard(state.setup.pack, id);
        const [label, detail] = [message('choice.named', { name }), message('choice.named', { name: text })];
        return { label, detail, icon, feat: id, effects: resuming(action, figure, { id }) };
      });
      if (cards.length === 0) return;
      const prompt = message('ask.tradeFeat', { who: nameOf(state, figure) });
      step.ask({ topic: 'tradeFeat', side: 'heroes', figureId: figure.id, prompt, mayHideFeats: true }, [
        { label: message('choice.anyFeat'), icon: 'card-random', effects: resuming(action, figure, {}) },
        ...cards,
      ]);
    },
    resume(step, _, figure, answer) {
      const { state } = step;
      const hand = tradable(state, figure);
      const id = answer.id ?? hand[randomBelow(state, hand.length)];
      if (!isHero(figure) || id === undefined) return;
      figure.feats = figure.feats.toSpliced(figure.feats.indexOf(id), 1);
      takeFeat(step, figure, featCard(state.setup.pack, id).deck, null);
    },
  },

  handOver: {
    refuse: (_, figure, { self }) =>
      self &&
      isHero(self) &&
      self.companions?.length &&
      isHero(figure) &&
      !isEscort(figure) &&
      figure !== self
        ? null
        : message('refuse.noAlly'),
    each(step, _, figure, { self }) {
      if (!self || !isHero(self) || !isHero(figure) || isEscort(figure) || figure === self) return;
      figure.companions = [...(figure.companions ?? []), ...(self.companions ?? [])];
      self.companions = [];
      step.log('log.handsOver', { who: nameOf(step.state, self), ally: nameOf(step.state, figure) });
    },
  },
};
