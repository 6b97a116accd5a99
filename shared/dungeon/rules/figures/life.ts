import type { Cell } from '../../../grid/cell.ts';
import type { Effect, EffectOf, WoundSource } from '../../model/effects.ts';
import type { Boon, DungeonState, Figure, Hero, Monster } from '../../model/state.ts';
import { hasTrait, sumOfRanks } from '../abilities/held.ts';
import { kitOf } from '../powers/kit.ts';
import { noteBroken } from '../quest/object-fates.ts';
import type { Step } from '../step.ts';
import { announce } from '../triggers.ts';
import { aurasAgainst, auraWounds } from './auras.ts';
import { leaveBelly } from './belly.ts';
import { feedGround } from './corruption.ts';
import { breakDarkRelic } from './dark-relics.ts';
import {
  allFigures,
  bossOf,
  cellsOf,
  escortId,
  figureById,
  heroById,
  heroInside,
  isEscort,
  isHero,
  isObject,
  isStanding,
  nameOf,
} from './stats.ts';
import { setTokens, tokenCount } from './tokens.ts';
import { rollsWard, woundsPastWard } from './ward.ts';

const MASTER_BOUNTY = 50;

export function woundsAfterAbilities(
  state: DungeonState,
  figure: Figure,
  wounds: number,
  source: WoundSource,
): number {
  if (hasTrait(state, figure, 'invulnerable')) return 0;
  if (source === 'exact' || source === 'tail') return wounds;
  // V7.8
  const least = source === 'other' ? 0 : Math.min(wounds, 1);
  return Math.max(least, wounds - sumOfRanks(state, figure, 'shrugsOff'));
}

/** The landing, behind a question if a power of the figure's could lessen it. */
export function afterPrevention(
  state: DungeonState,
  figure: Figure,
  landing: EffectOf<'wound.prevent'>['landing'],
): Effect {
  const { powers } = kitOf(state, figure);
  const mayPrevent = powers.some(({ power }) =>
    power.clauses?.some(({ when }) => when === 'aboutToBeWounded'),
  );
  return mayPrevent ? { kind: 'wound.prevent', figureId: figure.id, landing } : landing;
}

function land(step: Step, figure: Figure, wounds: number, source: WoundSource, by: string | null): void {
  const next = afterPrevention(step.state, figure, {
    kind: 'wound.land',
    figureId: figure.id,
    wounds,
    source,
    by,
  });
  if (next.kind === 'wound.prevent') step.queue(next);
  else loseLife(step, figure, wounds, source, by);
}

/** Deals wounds that are not an attack's. If a ward rolls against them, they land after its dice (V6.3). */
export function wound(
  step: Step,
  figure: Figure,
  wounds: number,
  source: WoundSource,
  by: string | null = null,
): void {
  const warded: Effect = { kind: 'wound.warded', figureId: figure.id, wounds, source, by };
  if (source === 'exact') loseLife(step, figure, wounds, source, by);
  else if (!rollsWard(step, figure, wounds, warded)) land(step, figure, wounds, source, by);
}

export function landWardedWounds(step: Step, figure: Figure, effect: EffectOf<'wound.warded'>): void {
  land(step, figure, woundsPastWard(step, figure, effect.wounds), effect.source, effect.by);
}

/** Deals wounds that armour, wards and shields have already had their say on. Gives the life lost. */
export function loseLife(
  step: Step,
  figure: Figure,
  wounds: number,
  source: WoundSource,
  by: string | null = null,
): number {
  const { state } = step;
  if (!isStanding(figure)) return 0;
  const who = nameOf(state, figure);
  const suffered = woundsAfterAbilities(state, figure, wounds, source);
  if (hasTrait(state, figure, 'invulnerable')) step.log('log.unhurt', { who });
  else if (suffered < wounds) step.log('log.shrugsOff', { who, amount: wounds - suffered });
  const lost = Math.min(suffered, figure.life);
  const cue = { kind: 'life', figureId: figure.id, cells: cellsOf(state, figure), change: 0 - lost } as const;
  if (lost === 0) {
    step.show(cue);
    return 0;
  }
  figure.life -= lost;
  step.log('log.wounded', { who, amount: lost, life: figure.life }, cue);
  if (isHero(figure)) heroWounded(step, figure, lost, by);
  else monsterWounded(step, figure, lost, by);
  // A tail is part of a wounding already felt, and an exact wound leaves no time to react.
  if (isStanding(figure) && source !== 'exact' && source !== 'tail') {
    step.react('wounded', figure, { other: figureById(state, by), lost });
  }
  return lost;
}

function tally(hero: Hero, deed: keyof Hero['record'], count: number): void {
  hero.record = { ...hero.record, [deed]: hero.record[deed] + count };
}

function heroWounded(step: Step, hero: Hero, lost: number, by: string | null): void {
  tally(hero, 'woundsTaken', lost);
  feedGround(step, hero, 'life', lost);
  if (!isEscort(hero)) announce(step, 'heroWounded', undefined, hero);
  if (!isStanding(hero)) {
    fall(step, hero);
    step.react('slain', hero, { other: figureById(step.state, by) });
  } else if (hero.order && hero.order.kind !== 'dodge') {
    step.log('log.orderBroken', { who: nameOf(step.state, hero), order: hero.order.kind });
    hero.order = null;
  }
}

function monsterWounded(step: Step, monster: Monster, lost: number, by: string | null): void {
  const attacker = heroById(step.state, by);
  if (attacker) tally(attacker, 'woundsDealt', lost);
  if (isStanding(monster)) {
    if (!isObject(monster)) announce(step, 'monsterWounded', monster.boss ?? monster.kind, attacker ?? null);
    return;
  }
  step.react('dying', monster, { other: attacker });
  step.queue({ kind: 'monster.slay', figureId: monster.id, killerId: by });
}

function returnCompanions(state: DungeonState, bearer: Hero): void {
  for (const companion of bearer.companions ?? []) {
    const owner = heroById(state, companion.ownerId);
    if (!owner || owner === bearer) continue;
    owner.companions = [...(owner.companions ?? []), companion];
    bearer.companions = (bearer.companions ?? []).filter((other) => other !== companion);
  }
}

/** V1.7 */
export function fall(step: Step, hero: Hero): void {
  hero.life = 0;
  hero.order = null;
  hero.potion = null;
  hero.tokens = hero.tokens.curse ? { curse: hero.tokens.curse } : {};
  hero.boons = hero.boons.filter(({ lasts }) => lasts === 'game');
  endBoonsFrom(step.state, hero);
  returnCompanions(step.state, hero);
  step.sightChanged = true;
  step.log('log.falls', { who: nameOf(step.state, hero) });
  if (hero.inside !== null) leaveBelly(step, hero);
  while (breakDarkRelic(step, hero));
  const escort = step.state.setup.scenario.escorts.find(({ id }) => escortId(id) === hero.id);
  announce(step, escort ? 'escortFell' : 'heroFell', escort?.id, hero);
}

export function endBoons(state: DungeonState, isOver: (boon: Boon, figure: Figure) => boolean): void {
  for (const figure of allFigures(state)) {
    if (figure.boons?.some((boon) => isOver(boon, figure)))
      figure.boons = figure.boons.filter((boon) => !isOver(boon, figure));
  }
}

/** Its turns would have measured them. */
const endBoonsFrom = (state: DungeonState, giver: Figure): void =>
  endBoons(state, ({ giverId, lasts }) => giverId === giver.id && lasts !== 'game');

export function removeMonster(step: Step, monster: Monster): void {
  const { state } = step;
  state.monsters = state.monsters.filter(({ id }) => id !== monster.id);
  endBoonsFrom(state, monster);
  step.sightChanged = true;
  step.show({ kind: 'slain', figureId: monster.id, cells: cellsOf(state, monster) });
  const swallowed = heroInside(state, monster);
  if (swallowed) leaveBelly(step, swallowed);
}

const MOST_REMAINS = 24;

export function slay(step: Step, monster: Monster, killerId: string | null): void {
  const { state } = step;
  if (isStanding(monster)) return;
  removeMonster(step, monster);
  if (isObject(monster)) {
    noteBroken(step, monster, heroById(state, killerId) ?? null);
    return;
  }
  const mark = { kind: monster.kind, cells: cellsOf(state, monster) };
  state.remains = [...(state.remains ?? []), mark].slice(-MOST_REMAINS);
  step.log('log.slain', { who: nameOf(state, monster) });
  if (monster.boss !== null) state.slainBosses = [...state.slainBosses, monster.boss];
  const killer = heroById(state, killerId);
  if (killer) tally(killer, 'kills', 1);
  if (killer && (monster.master || bossOf(state, monster))) {
    killer.coins += MASTER_BOUNTY;
    step.log('log.bounty', { who: nameOf(state, killer), coins: MASTER_BOUNTY });
  }
  step.react('slain', monster, { other: killer });
  if (killer) step.react('slays', killer, { other: monster });
  announce(step, 'monsterSlain', monster.boss ?? monster.kind, killer ?? null);
}

/** Healing removes poison tokens, one a point, before it restores life. */
export function heal(step: Step, figure: Figure, points: number): void {
  const { state } = step;
  const who = nameOf(state, figure);
  const cured = Math.min(points, tokenCount(figure, 'poison'));
  setTokens(figure, 'poison', tokenCount(figure, 'poison') - cured);
  if (cured > 0) step.log('log.poisonCured', { who, amount: cured });
  const amount = Math.min(points - cured, figure.maxLife - figure.life);
  if (amount <= 0) return;
  figure.life += amount;
  const cue = { kind: 'life', figureId: figure.id, cells: cellsOf(state, figure), change: amount } as const;
  step.log('log.healed', { who, amount, life: figure.life }, cue);
}

export function sufferHazards(step: Step, figure: Figure, cells: readonly Cell[]): void {
  const { state } = step;
  for (const hazard of aurasAgainst(state, figure)) {
    const wounds = auraWounds(state, hazard, cells);
    if (wounds === 0 || !isStanding(figure)) continue;
    step.log('log.aura', { who: nameOf(state, figure), owner: nameOf(state, hazard.owner) });
    wound(step, figure, wounds, 'other', hazard.owner.id);
  }
}
