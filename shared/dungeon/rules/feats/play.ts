import type { Message } from '../../../core/message.ts';
import { isWithin } from '../../board/obstacles.ts';
import { featCard } from '../../model/cards.ts';
import type { Feat } from '../../model/content/feat-schema.ts';
import type { AttackType } from '../../model/content/vocabulary.ts';
import type { Effect, EffectOf } from '../../model/effects.ts';
import type { RolledDie } from '../../model/events.ts';
import { message } from '../../model/messages/index.ts';
import type { Boon, DungeonState, Hero } from '../../model/state.ts';
import { armsOf } from '../attack/arm.ts';
import { type Aimed, possibleShots, strikeChoice, weighShots } from '../attack/options.ts';
import { Reckoner } from '../attack/reckoner.ts';
import { sensibleSpends, worthOf } from '../attack/spending.ts';
import { attackUnderWay } from '../attack/under-way.ts';
import { explainRoll, FACES_PER_DIE, layDice, powerRoll, rolledTotals, totalsOf } from '../dice.ts';
import { isOnBoard, maxFatigueOf, nameOf } from '../figures/stats.ts';
import type { Step } from '../step.ts';

/** An attacker may be answered with any weapon. An attack of one's own accord is in melee. */
function strikeShots(state: DungeonState, hero: Hero, victimId: string | null): Aimed[] {
  return possibleShots(state, hero).filter(({ shot, victim }) =>
    victimId === null ? shot.arm.type === 'melee' : victim.id === victimId,
  );
}

/** The enemy whose attack the hero is answering, if any. */
const assailantId = ({ attack }: DungeonState, hero: Hero): string | null =>
  attack && attack.attackerId !== hero.id ? attack.attackerId : null;

/** Why this feat would be of no use now. It reads only what the whole table knows. */
export function refuseEffect(state: DungeonState, hero: Hero, { attacks, does }: Feat): Message | null {
  const canMake = (type: AttackType): boolean =>
    state.attack
      ? attackUnderWay(state)?.arm.type === type
      : armsOf(state, hero).some(({ arm }) => arm.type === type);
  if (attacks && !attacks.some(canMake)) return message('refuse.featAttack');
  switch (does.kind) {
    case 'strike':
      return strikeShots(state, hero, assailantId(state, hero)).length > 0
        ? null
        : message('refuse.noMeleeTarget');
    case 'rest':
      return hero.fatigue < maxFatigueOf(state, hero) ? null : message('refuse.noChange');
    case 'movement':
      return state.turn?.figureId === hero.id && state.turn.allowance ? null : message('refuse.declareFirst');
    case 'drainThreat':
      return state.threat > 0 ? null : message('refuse.noChange');
    default:
      return null;
  }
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

/** Turns each die but the red to the face that does most, one after the other. */
function setBestFaces(step: Step): void {
  const { state } = step;
  const underWay = attackUnderWay(state);
  if (!underWay || !state.lastRoll) return;
  const reckoner = new Reckoner(state, underWay.attacker, underWay);
  const worth = (dice: RolledDie[]): number => {
    const totals = totalsOf(state.setup.pack, dice);
    const [best] = sensibleSpends(reckoner, totals);
    // Between equal results, more damage and then more surges leave the most room for the next die.
    return (
      (best ? worthOf(best) : 0) +
      totals.damage / 100 +
      (totals.enhancements + totals.surges / 2) / 1000 -
      Number(totals.unseen)
    );
  };
  let { dice } = state.lastRoll;
  const into = [...dice.keys()].filter((index) => dice[index]?.die !== 'red');
  for (const index of into) {
    const die = dice[index]?.die ?? 'black';
    const turned = Array.from({ length: FACES_PER_DIE }, (_, face) => dice.with(index, { die, face }));
    dice = turned.reduce((best, other) => (worth(other) > worth(best) ? other : best), dice);
  }
  const set = into.flatMap((index) => dice[index] ?? []);
  layDice(
    step,
    { side: 'heroes', title: state.lastRoll.title, dice: set.map(({ die }) => die), into },
    set.map(({ face }) => face),
  );
}

function takeEffect(step: Step, hero: Hero, { does, attacks }: Feat): void {
  const { state } = step;
  switch (does.kind) {
    case 'gain': {
      const boon: Boon = {
        abilities: does.abilities,
        lasts: does.lasts,
        attacks: attacks ?? null,
        giverId: hero.id,
      };
      for (const ally of state.heroes.filter(isOnBoard)) {
        if (isWithin(state, [hero.place.cell], [ally.place.cell], does.radius))
          ally.boons = [...ally.boons, boon];
      }
      break;
    }
    case 'strike': {
      const strike: Effect = { kind: 'feat.strike', figureId: hero.id, victimId: assailantId(state, hero) };
      const end = state.pending.findLastIndex(({ kind }) => kind === 'attack.end');
      if (does.after && end >= 0) state.pending.splice(end, 0, strike);
      else step.queue(strike);
      break;
    }
    case 'tokens':
      if (state.attack) state.attack.tokens = { ...state.attack.tokens, [does.token]: does.count };
      break;
    case 'setDice':
      setBestFaces(step);
      break;
    case 'rest':
      hero.fatigue = maxFatigueOf(state, hero);
      break;
    case 'movement':
      if (state.turn?.allowance) state.turn.allowance.bought += does.points;
      break;
    case 'drainThreat':
      state.threat = Math.max(0, state.threat - does.threat);
      step.log('log.threatNow', { threat: state.threat });
      break;
    case 'cancel':
      break;
  }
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

export function offerStrike(step: Step, hero: Hero, victimId: string | null): void {
  const { state } = step;
  if (!isOnBoard(hero)) return;
  const choices = weighShots(state, strikeShots(state, hero, victimId)).map((option) =>
    strikeChoice(option, [{ kind: 'attack.begin', figureId: hero.id, choice: option.choice }]),
  );
  step.ask(
    {
      topic: 'strike',
      side: 'heroes',
      figureId: hero.id,
      prompt: message('ask.strike', { who: nameOf(state, hero) }),
    },
    choices,
  );
}
