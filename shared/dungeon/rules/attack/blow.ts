import { woundsBySteps } from '../../board/steps.ts';
import { itemCard } from '../../model/cards.ts';
import { TOKEN_KINDS } from '../../model/content/vocabulary.ts';
import type { Blow, EffectOf } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Figure, Hero } from '../../model/state.ts';
import { isImmune, sumOfRanks } from '../abilities/held.ts';
import { itemInSlot } from '../figures/inventory.ts';
import { afterPrevention, loseLife, woundsAfterAbilities } from '../figures/life.ts';
import { figureById, heroById, isHero, isObject, isStanding, nameOf } from '../figures/stats.ts';
import { addTokens, tokenCount } from '../figures/tokens.ts';
import { rollsWard, woundsPastWard } from '../figures/ward.ts';
import type { Step } from '../step.ts';

const lessened = (blow: Blow, by: number): Blow => ({ ...blow, wounds: Math.max(0, blow.wounds - by) });

const INVULNERABLE_ARMOUR = 10;

/** The marker of an invulnerability potion is spent after an enemy's roll. */
export function offerPotion(step: Step, victim: Figure, blow: Blow): void {
  const figureId = victim.id;
  const take: Choice = {
    label: message('choice.takeIt'),
    effects: [{ kind: 'blow.ward', figureId, blow, rolled: false }],
  };
  const spend: Choice = {
    label: message('choice.invulnerable'),
    icon: 'magic-shield',
    effects: [{ kind: 'blow.potion', figureId, blow }],
  };
  const hasMarker =
    isHero(victim) &&
    victim.potion === 'invulnerability' &&
    blow.wounds > 0 &&
    !heroById(step.state, blow.attackerId);
  const prompt = message('ask.invulnerable', { who: nameOf(step.state, victim), wounds: blow.wounds });
  step.ask({ topic: 'invulnerable', side: 'heroes', figureId, prompt }, hasMarker ? [spend, take] : [take]);
}

export function spendPotion(step: Step, hero: Hero, blow: Blow): void {
  const pastArmour = Math.max(0, blow.pastArmour - INVULNERABLE_ARMOUR);
  const wounds = woundsBySteps(pastArmour, step.state.options.easySteps);
  hero.potion = null;
  step.log('log.invulnerable', { who: nameOf(step.state, hero), wounds });
  step.queue({ kind: 'blow.ward', figureId: hero.id, blow: { ...blow, pastArmour, wounds }, rolled: false });
}

/** V6.3: an item that prevents wounds by a roll acts after the steps. */
export function wardBlow(step: Step, victim: Figure, { blow, rolled }: EffectOf<'blow.ward'>): void {
  const figureId = victim.id;
  if (!rolled && rollsWard(step, victim, blow.wounds, { kind: 'blow.ward', figureId, blow, rolled: true }))
    return;
  const wounds = rolled ? woundsPastWard(step, victim, blow.wounds) : blow.wounds;
  step.queue({ kind: 'blow.offerShield', figureId, blow: { ...blow, wounds } });
}

/** The smallest ready shield that would make a difference. */
function usefulShield(state: DungeonState, hero: Hero, blow: Blow): number | undefined {
  const strength = (slot: number): number => itemInSlot(state, hero, slot)?.shield ?? 0;
  const suffered = ({ wounds }: Blow): number => woundsAfterAbilities(state, hero, wounds, 'attack');
  return hero.items
    .flatMap((held, slot) => (held.equipped && !held.exhausted ? [slot] : []))
    .filter((slot) => suffered(lessened(blow, strength(slot))) < suffered(blow))
    .sort((a, b) => strength(a) - strength(b))[0];
}

export function offerShield(step: Step, victim: Figure, blow: Blow): void {
  const { state } = step;
  const figureId = victim.id;
  const take: Choice = {
    label: message('choice.takeIt'),
    effects: [afterPrevention(state, victim, { kind: 'blow.land', figureId, blow })],
  };
  const slot = isHero(victim) ? usefulShield(state, victim, blow) : undefined;
  const shield = isHero(victim) && slot !== undefined ? itemInSlot(state, victim, slot) : undefined;
  if (slot === undefined || !shield) {
    step.queue(...take.effects);
    return;
  }
  const raise: Choice = {
    label: message('choice.shield', { item: shield.name }),
    icon: shield.icon,
    effects: [{ kind: 'blow.shield', figureId, blow, slot }],
  };
  const prompt = message('ask.shield', { who: nameOf(state, victim), wounds: blow.wounds });
  step.ask(
    { topic: 'shield', side: 'heroes', figureId, prompt },
    state.options.askShields ? [raise, take] : [raise],
  );
}

export function raiseShield(step: Step, hero: Hero, { blow, slot }: EffectOf<'blow.shield'>): void {
  const held = hero.items[slot];
  if (!held) return;
  const { name, shield = 0 } = itemCard(step.state.setup.pack, held.id);
  hero.items = hero.items.with(slot, { ...held, exhausted: true });
  step.log('log.shield', {
    who: nameOf(step.state, hero),
    item: name,
    amount: Math.min(shield, blow.wounds),
  });
  step.queue({ kind: 'blow.offerShield', figureId: hero.id, blow: lessened(blow, shield) });
}

/** V7.10. A monster that gives up does not die, so Undying does not bring it back. */
function takeSurrender(step: Step, attacker: Figure, victim: Figure): void {
  if (
    isHero(victim) ||
    !isStanding(victim) ||
    victim.life > sumOfRanks(step.state, attacker, 'takesSurrender')
  )
    return;
  step.log('log.surrenders', { who: nameOf(step.state, victim), hero: nameOf(step.state, attacker) });
  victim.life = 0;
  step.queue({ kind: 'monster.slay', figureId: victim.id, killerId: attacker.id });
}

export function landBlow(step: Step, victim: Figure, blow: Blow): void {
  const { state } = step;
  const lost = loseLife(step, victim, blow.wounds, 'attack', blow.attackerId);
  const attacker = figureById(state, blow.attackerId);
  if (!attacker || blow.damage === 0) return;
  if (lost > 0 && !isObject(victim)) takeSurrender(step, attacker, victim);
  const abilities = blow.abilities.filter((id) => !isObject(victim) && !isImmune(state, victim, id));
  const before = victim.tokens;
  step.react('hits', attacker, { other: victim, lost, abilities, shove: blow.shove });
  for (const token of blow.extraToken ? TOKEN_KINDS : []) {
    if (tokenCount(victim, token) > (before[token] ?? 0))
      addTokens(step, victim, token, blow.extraToken ?? 0);
  }
  for (const token of TOKEN_KINDS) addTokens(step, victim, token, blow.tokens[token] ?? 0);
}
