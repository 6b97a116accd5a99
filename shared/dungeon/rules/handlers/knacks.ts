import { featCard } from '../../model/cards.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import type { Side } from '../../model/vocabulary.ts';
import type { Knack } from '../abilities/ability.ts';
import { CODED_ABILITIES } from '../abilities/index.ts';
import { playFeat, refuseEffect } from '../feats/play.ts';
import { NO_STAKE } from '../feats/stake.ts';
import { refuseAnyFeat } from '../feats/windows.ts';
import { holdsOn, release } from '../figures/holds.ts';
import { ranksOf } from '../figures/ranks.ts';
import { activeFigure, figureById, isSwallowed, partyMember } from '../figures/stats.ts';
import { seesHand, sideToPlay } from '../seats.ts';
import type { Handlers } from './handler.ts';

const side = (): Side => 'heroes';

export const knackOf = (state: DungeonState, hero: Hero, ability: AbilityId): Knack | undefined =>
  ranksOf(state, hero).has(ability) ? CODED_ABILITIES[ability]?.knack : undefined;

/** What the active figure may do besides its action: feats, its own ability, and letting go. */
export const knacks: Handlers<'playFeat' | 'useAbility' | 'release' | 'setFeatsAsked'> = {
  playFeat: {
    side,
    refuse(state, { feat: id }, seat) {
      const hero = partyMember(state, state.turn?.figureId);
      if (!hero) return message('refuse.pickFigure');
      if (!seesHand(state, seat, hero.id) || !hero.feats.includes(id)) return message('refuse.noSuchFeat');
      const feat = featCard(state.setup.pack, id);
      const isInTime = feat.when === 'turn' || (feat.when === 'turnStart' && state.turn?.action === null);
      return (
        refuseAnyFeat(state, hero) ??
        (isInTime ? refuseEffect(state, hero, feat) : message('refuse.featMoment'))
      );
    },
    perform(step, { feat }) {
      const { turn } = step.state;
      const hero = partyMember(step.state, turn?.figureId);
      if (!turn || !hero) return;
      turn.committed = true;
      playFeat(step, hero, { feat, stake: NO_STAKE });
    },
  },

  useAbility: {
    side,
    refuse(state, { ability }) {
      const hero = partyMember(state, state.turn?.figureId);
      const knack = hero && knackOf(state, hero, ability);
      if (!hero || !knack) return message('refuse.noSuchAbility');
      if (isSwallowed(hero)) return message('refuse.swallowed');
      if (state.turn?.used.includes(ability)) return message('refuse.onceATurn');
      return knack.atTurnStart && state.turn?.action
        ? message('refuse.alreadyDeclared')
        : knack.refuse(state, hero);
    },
    perform(step, { ability }) {
      const hero = partyMember(step.state, step.state.turn?.figureId);
      if (hero) knackOf(step.state, hero, ability)?.use(step, hero);
    },
  },

  release: {
    side: (state) => sideToPlay(state),
    refuse(state, { figureId }) {
      const held = figureById(state, figureId);
      const isHeld = held && holdsOn(state, held).some(({ holderId }) => holderId === state.turn?.figureId);
      return isHeld ? null : message('refuse.notHeld');
    },
    perform(step, { figureId }) {
      const holder = activeFigure(step.state);
      const held = figureById(step.state, figureId);
      if (holder && held) release(step, holder, held);
    },
  },

  setFeatsAsked: {
    side,
    anytime: true,
    figure: ({ figureId }) => figureId,
    refuse: (state, { figureId }) => (partyMember(state, figureId) ? null : message('refuse.noFigure')),
    perform(step, { figureId, asked }) {
      const hero = partyMember(step.state, figureId);
      if (hero) hero.featsAsked = asked;
    },
  },
};
