import { formatPhrase } from '../../../core/format.ts';
import { inEveryLanguage, type LocalText, type Phrase, textIn } from '../../../core/text.ts';
import type { Ranks } from '../../model/cards.ts';
import { blackDice } from '../../model/cards.ts';
import type { AbilityId } from '../../model/content/vocabulary.ts';
import type { Stake } from '../../model/effects.ts';
import { message } from '../../model/messages/index.ts';
import type { Choice, DungeonState, Figure, Hero } from '../../model/state.ts';
import { abilityText } from '../../reference/abilities.ts';
import { rolledDice, rolledTotals } from '../dice.ts';
import { featChoices, NO_FEATS } from '../feats/windows.ts';
import { spendFatigue } from '../figures/corruption.ts';
import { isHero, isSwallowed, nameOf } from '../figures/stats.ts';
import { addedTo } from '../powers/presence.ts';
import { rolledChoices } from '../powers/rolled.ts';
import type { Step } from '../step.ts';
import { roomForPowerDice } from './arm.ts';
import { Reckoner } from './reckoner.ts';
import { type Spend, sensibleSpends } from './spends.ts';
import type { UnderWay } from './under-way.ts';

const namesByRank = new Map<string, Phrase>();

/** Wording a name takes as long as working out the attack, and there are few of them. */
function abilityName(id: AbilityId, rank: number): Phrase {
  const key = `${id} ${rank}`;
  const name = namesByRank.get(key) ?? formatPhrase(abilityText[id].name, { rank });
  namesByRank.set(key, name);
  return name;
}

export function listAbilities(ranks: Ranks): LocalText {
  const names = [...ranks].map(([id, rank]) => abilityName(id, rank));
  return inEveryLanguage((language) => names.map((name) => textIn(name, language)).join(', '));
}

function spendChoice(reckoner: Reckoner, spend: Spend, needed: number): Choice {
  const effects: Choice['effects'] = [{ kind: 'attack.resolve', purchases: [...spend.purchases] }];
  if (spend.failure === 'range')
    return {
      label: message('choice.fallShort', { range: spend.range, needed }),
      icon: 'broken-arrow',
      effects,
    };
  if (spend.harms.length === 0) return { label: message('choice.miss'), icon: 'broken-arrow', effects };
  const wounds = spend.harms.reduce((sum, harm) => sum + harm.wounds, 0);
  const choice = {
    label: message('choice.strike', { wounds, kills: Math.max(0, spend.kills) }),
    icon: 'sword-wound',
    ...(spend.area.length > 0 && { area: spend.area, victims: spend.harms.map(({ victim }) => victim.id) }),
    effects,
  };
  const bought = reckoner.bought(spend.purchases);
  return bought.size > 0
    ? { ...choice, detail: message('detail.surgesBuy', { what: listAbilities(bought) }) }
    : choice;
}

function canBuyDie(state: DungeonState, attacker: Figure): boolean {
  if (!isHero(attacker) || attacker.fatigue === 0 || isSwallowed(attacker)) return false;
  if (state.phase === 'overlord' && !state.options.guardFatigue) return false;
  return roomForPowerDice(rolledDice(state).map(({ die }) => die)) > 0;
}

export function offerSpend(step: Step, underWay: UnderWay): void {
  const { state } = step;
  const { attacker, victims, range } = underWay;
  const totals = rolledTotals(state);
  const reckoner = new Reckoner(state, attacker, underWay);
  const spends = sensibleSpends(reckoner, totals);
  const choices = spends.map((spend) => spendChoice(reckoner, spend, range));
  const enemies = victims.filter(({ side }) => side !== attacker.side).length;
  const isLost = totals.miss || spends.every(({ failure, harms }) => !failure && harms.length === 0);
  const couldDoMore = !isLost && spends.every(({ kills }) => kills < enemies);
  if (couldDoMore && canBuyDie(state, attacker)) {
    choices.push({
      label: message('choice.fatigueDie'),
      detail: message('detail.fatigueDie'),
      icon: 'sweat-drop',
      effects: [{ kind: 'attack.fatigueDie', figureId: attacker.id }, { kind: 'attack.offerSpend' }],
    });
  }
  choices.push(...rolledChoices(state, underWay, { kind: 'attack.offerSpend' }));
  const prompt = message('ask.spend', { who: nameOf(state, attacker), surges: reckoner.surgesIn(totals) });
  const again: Stake = { unless: [{ kind: 'attack.offerSpend' }], instead: [{ kind: 'attack.offerSpend' }] };
  const feats = couldDoMore && isHero(attacker) ? featChoices(state, attacker, 'rolled', again) : NO_FEATS;
  step.ask(
    { topic: 'spend', side: attacker.side, figureId: attacker.id, prompt, mayHideFeats: feats.mayHold },
    [...choices, ...feats.choices],
  );
}

export function buyDie(step: Step, hero: Hero): void {
  const { lastRoll } = step.state;
  if (!lastRoll || !canBuyDie(step.state, hero)) return;
  const room = roomForPowerDice(lastRoll.dice.map(({ die }) => die));
  const dice = blackDice(Math.min(room, 1 + Math.max(0, addedTo(step.state, hero, 'fatigueDice'))));
  const into = dice.map((_, index) => lastRoll.dice.length + index);
  spendFatigue(step, hero, 1);
  step.log('log.fatigueDie', { who: nameOf(step.state, hero) });
  step.queue({
    kind: 'roll',
    request: { side: 'heroes', title: lastRoll.title, dice, into },
  });
}
