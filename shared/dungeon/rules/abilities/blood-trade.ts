import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Hero } from '../../model/state.ts';
import { spendFatigue } from '../figures/corruption.ts';
import { heal } from '../figures/life.ts';
import { isHero, maxFatigueOf, nameOf } from '../figures/stats.ts';
import { tokenCount } from '../figures/tokens.ts';
import type { Ability } from './ability.ts';
import { markUsed, neverMind } from './knack.ts';

function trades(state: DungeonState, hero: Hero): Choice[] {
  const trade = (stage: 'forLife' | 'forFatigue', icon: string): Choice => ({
    label: message(`choice.${stage}`),
    icon,
    effects: [{ kind: 'ability', ability: 'bloodTrade', figureId: hero.id, detail: { stage } }],
  });
  const canHeal = hero.fatigue > 0 && (hero.life < hero.maxLife || tokenCount(hero, 'poison') > 0);
  const canRally = hero.life > 1 && hero.fatigue < maxFatigueOf(state, hero);
  return [
    ...(canHeal ? [trade('forLife', 'hearts')] : []),
    ...(canRally ? [trade('forFatigue', 'sweat-drop')] : []),
  ];
}

/** V7.12 */
export const bloodTrade: Ability = {
  knack: {
    icon: 'scorpion',
    label: 'offer.bloodTrade',
    detail: 'detail.bloodTrade',
    atTurnStart: true,
    refuse: (state, hero) => (trades(state, hero).length > 0 ? null : message('refuse.nothingToTrade')),
    use(step, hero) {
      const prompt = message('ask.bloodTrade', { who: nameOf(step.state, hero) });
      step.ask({ topic: 'bloodTrade', side: 'heroes', figureId: hero.id, prompt }, [
        ...trades(step.state, hero),
        neverMind(),
      ]);
    },
  },
  resume(step, hero, detail) {
    if (!isHero(hero)) return;
    markUsed(step.state, 'bloodTrade');
    const forLife = detail?.stage === 'forLife';
    step.log('log.bloodTrade', { who: nameOf(step.state, hero), forLife: String(forLife) });
    spendFatigue(step, hero, forLife ? 1 : -1);
    // Life that is traded away is no wound, so it ends no order.
    if (forLife) heal(step, hero, 1);
    else hero.life -= 1;
  },
};
