import { gapBetween } from '../../board/ground.ts';
import { message } from '../../model/messages/index.ts';
import { cellsOf, heroInside, isHero, isOnBoard, nameOf, partyMember } from '../figures/stats.ts';
import type { Ability } from './ability.ts';

const SWALLOW_RANGE = 3;

export const swallow: Ability = {
  hit(step, attacker, victim) {
    step.queue({
      kind: 'ability',
      ability: 'swallow',
      figureId: attacker.id,
      detail: { stage: 'offer', subject: victim.id },
    });
  },
  resume(step, monster, detail) {
    const { state } = step;
    const hero = partyMember(state, String(detail?.subject));
    if (!hero || !isOnBoard(hero) || isHero(monster) || heroInside(state, monster)) return;
    if (gapBetween(cellsOf(state, monster), [hero.place.cell]) > SWALLOW_RANGE) return;
    const params = { who: nameOf(state, monster), target: nameOf(state, hero) };
    step.ask(
      { topic: 'swallow', side: 'overlord', figureId: monster.id, prompt: message('ask.swallow', params) },
      [
        {
          label: message('choice.swallow', params),
          icon: 'swallower',
          effects: [{ kind: 'belly.enter', figureId: hero.id, monsterId: monster.id }],
        },
        { label: message('choice.leaveInPlace'), effects: [] },
      ],
    );
  },
};
