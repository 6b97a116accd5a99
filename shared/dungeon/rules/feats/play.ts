import type { Message } from '../../../core/message.ts';
import { featCard } from '../../model/cards.ts';
import type { Feat } from '../../model/content/feat-schema.ts';
import type { AttackType } from '../../model/content/vocabulary.ts';
import type { EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import { FEAT_EVENTS, featClause } from '../../model/powers/feats.ts';
import { durationOf } from '../../model/powers/schema.ts';
import type { Cast } from '../../model/powers/use.ts';
import type { DungeonState, Hero } from '../../model/state.ts';
import { armsOf } from '../attack/arm.ts';
import { attackUnderWay } from '../attack/under-way.ts';
import { explainRoll, powerRoll, rolledTotals } from '../dice.ts';
import { figureById, nameOf } from '../figures/stats.ts';
import { actAtOnce, castOf, contextOf, figuresFor, refuseActions } from '../powers/act.ts';
import { allHold } from '../powers/conditions.ts';
import type { Step } from '../step.ts';

/** In an attack, a feat's target is the attacker, or the first figure that its hero attacks. */
function featCast(state: DungeonState, hero: Hero): Cast {
  const { attack } = state;
  const otherId = attack?.attackerId === hero.id ? attack.victims[0] : attack?.attackerId;
  return castOf(hero, figureById(state, otherId));
}

function takeEffect(step: Step, hero: Hero, feat: Feat): void {
  const { state } = step;
  const clause = featClause(feat);
  const when = FEAT_EVENTS[feat.when];
  const cast = featCast(state, hero);
  if (feat.does.kind === 'clause') {
    const use = {
      key: `feat/${feat.id}`,
      name: feat.name,
      icon: feat.icon,
      clause: { ...clause, when },
      cast,
      paid: true,
    };
    step.queue({ kind: 'power.offer', use });
    return;
  }
  const loan = { key: null, lasts: durationOf({ ...clause, when }), attacks: feat.attacks ?? null };
  actAtOnce(step, clause, contextOf(state, cast), loan);
}

/** Why this feat would be of no use now. It reads only what the whole table knows. */
export function refuseEffect(state: DungeonState, hero: Hero, feat: Feat): Message | null {
  const canMake = (type: AttackType): boolean =>
    state.attack
      ? attackUnderWay(state)?.arm.type === type
      : armsOf(state, hero).some(({ arm }) => arm.type === type);
  if (feat.attacks && !feat.attacks.some(canMake)) return message('refuse.featAttack');
  const clause = featClause(feat);
  const context = contextOf(state, featCast(state, hero));
  if (!allHold(clause.if, context)) return message('refuse.powerCondition');
  return refuseActions(clause.does, figuresFor(clause.whom, context), context);
}

export function playFeat(
  step: Step,
  hero: Hero,
  { feat: id, stake }: Pick<EffectOf<'feat.play'>, 'feat' | 'stake'>,
): void {
  const { state } = step;
  const feat = featCard(state.setup.pack, id);
  hero.feats = hero.feats.toSpliced(hero.feats.indexOf(id), 1);
  hero.featPlayed = true;
  step.exposed ??= 'reveal';
  step.log('log.playsFeat', { who: nameOf(state, hero), feat: feat.name, text: feat.text });
  if (feat.failsOn) step.queue(powerRoll('heroes', message('choice.named', { name: feat.name }), 1));
  // The card's own die takes the place of an attack's, which is put back afterwards.
  const roll = feat.failsOn && feat.when === 'rolled' ? state.lastRoll : null;
  step.queue({ kind: 'feat.resolve', figureId: hero.id, feat: id, stake, roll });
}

export function resolveFeat(
  step: Step,
  hero: Hero,
  { feat: id, stake, roll }: EffectOf<'feat.resolve'>,
): void {
  const { state } = step;
  const feat = featCard(state.setup.pack, id);
  const { surges, blank } = rolledTotals(state);
  const fails = (feat.failsOn === 'surge' && surges > 0) || (feat.failsOn === 'blank' && blank);
  if (feat.failsOn)
    explainRoll(step, message(fails ? 'log.featFails' : 'log.featWorks', { feat: feat.name }));
  if (roll) state.lastRoll = { ...roll, serial: (state.lastRoll?.serial ?? 0) + 1, sums: [...roll.sums] };
  if (!fails) takeEffect(step, hero, feat);
  step.queue(...(!fails && feat.does.kind === 'cancel' ? stake.instead : stake.unless));
}
