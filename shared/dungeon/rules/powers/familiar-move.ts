import type { EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, Hero } from '../../model/state.ts';
import { perches } from '../abilities/falconer.ts';
import { isHero } from '../figures/stats.ts';
import type { Step } from '../step.ts';
import { breathsFrom } from './actions/familiar-breath.ts';
import { familiarsOf } from './familiars.ts';
import { isSpent } from './spent.ts';

/** B6.1. With no monster on the board, or nothing left to do, it simply follows its owner. */
export function offerFamiliarMove(step: Step, owner: Hero, { key }: EffectOf<'familiar.offer'>): void {
  const { state } = step;
  const familiar = familiarsOf(state, owner).find((each) => each.key === key);
  if (!familiar) return;
  const { power, spec } = familiar;
  const isIdle = state.monsters.length === 0 || isSpent(state, owner.id, key);
  const breathes = power.clauses?.some(({ does }) => does.some(({ kind }) => kind === 'familiarBreath'));
  const places = perches(state, owner, familiar.cell, spec)
    .map(({ cell, away, harried }) => {
      const [breath] = breathes && !isIdle ? breathsFrom(state, cell) : [];
      const reached =
        breathes || isIdle ? (breath?.victims.filter((victim) => !isHero(victim)) ?? []) : harried;
      return { cell, away, reached, merit: breath?.merit ?? reached.length };
    })
    .sort((a, b) => b.merit - a.merit || a.away - b.away);
  const choices = places.map(
    ({ cell, reached }): Choice => ({
      label: message('choice.familiarHere', { count: reached.length }),
      ...(power.icon && { icon: power.icon }),
      cells: [cell],
      victims: reached.map(({ id }) => id),
      effects: [{ kind: 'familiar.move', figureId: owner.id, key, to: cell }],
    }),
  );
  const prompt = message('ask.familiarMove', { name: power.name });
  step.ask(
    { topic: 'familiarMove', side: 'heroes', figureId: owner.id, prompt },
    isIdle ? choices.slice(0, 1) : choices,
  );
}

export function moveFamiliar(step: Step, owner: Hero, { key, to }: EffectOf<'familiar.move'>): void {
  if (owner.familiars?.[key] === to) return;
  owner.familiars = { ...owner.familiars, [key]: to };
  step.show({ kind: 'familiar', ownerId: owner.id, id: `${owner.id}/${key}`, cell: to });
}
