import type { Face } from '../../model/content/schema.ts';
import { message } from '../../model/messages/index.ts';
import type { DungeonState, Figure } from '../../model/state.ts';
import { opponentOf, type Side } from '../../model/vocabulary.ts';
import { FACES_PER_DIE, faceOf, rolledDice, rolledTotals } from '../dice.ts';
import { nameOf } from '../figures/stats.ts';
import type { InForce } from '../powers/lasting.ts';
import type { Step } from '../step.ts';
import { attackChanges, defenceChanges } from './bonus.ts';
import type { UnderWay } from './under-way.ts';

interface Appraisal {
  index: number;
  /** How far the face that came up is above its die's mean. */
  luck: number;
  missed: boolean;
  canMiss: boolean;
}

function appraise(state: DungeonState, needsRange: boolean): Appraisal[] {
  const { pack } = state.setup;
  const worth = ({ damage = 0, enhancements = 0, surges = 0, range = 0 }: Face): number =>
    damage + enhancements + surges / 2 + (needsRange ? range / 2 : 0);
  return rolledDice(state).map((rolled, index) => {
    const faces = pack.dice[rolled.die];
    const mean = faces.reduce((sum, face) => sum + worth(face), 0) / FACES_PER_DIE;
    const face = faceOf(pack, rolled);
    return {
      index,
      luck: worth(face) - mean,
      missed: face.miss === true,
      canMiss: faces.some(({ miss }) => miss),
    };
  });
}

const worthImproving = (die: Appraisal): boolean => die.missed || (!die.canMiss && die.luck < 0);
const worthSpoiling = (die: Appraisal): boolean => die.canMiss || die.luck > 0;
const worstFirst = (a: Appraisal, b: Appraisal): number =>
  Number(b.missed) - Number(a.missed) || a.luck - b.luck;
const indexes = (dice: readonly Appraisal[]): number[] => dice.map(({ index }) => index);

/** An attack is re-rolled at most once, and Aim against Dodge cancels both. */
export function offerReroll(step: Step, { attack, attacker, arm, victims }: UnderWay): void {
  const { state } = step;
  const dice = appraise(state, attack.range > 0);
  const { miss } = rolledTotals(state);
  const ask = (
    side: Side,
    cause: 'aim' | 'dodge' | 'one' | 'spoil',
    allowed: Appraisal[],
    suggested: Appraisal[],
  ): void => {
    const limit = cause === 'one' || cause === 'spoil' ? 1 : allowed.length;
    state.question = {
      kind: 'reroll',
      side,
      figureId: attacker.id,
      prompt: message(`ask.reroll.${cause}`, { who: nameOf(state, attacker) }),
      allowed: indexes(allowed),
      suggested: indexes(suggested).slice(0, limit),
      limit,
    };
  };

  if (attack.aimed && attack.dodger) {
    step.log('log.aimCancelsDodge');
  } else if (attack.aimed) {
    ask(attacker.side, 'aim', dice, dice.filter(worthImproving));
  } else if (attack.dodger) {
    if (!miss) ask(attack.dodger, 'dodge', dice, dice.filter(worthSpoiling));
  } else {
    const engagement = { attacker, type: arm.type, weapon: arm.id, victim: victims[0] ?? null };
    const ofColours = (changes: InForce[]): Appraisal[] => {
      const colours = changes.flatMap(({ change }) => (change.kind === 'reroll' ? change.dice : []));
      return dice.filter(({ index }) => colours.some((colour) => colour === rolledDice(state)[index]?.die));
    };
    const own = ofColours(attackChanges(state, arm.ranks, engagement));
    // V7.4
    const spoilable = ofColours(
      victims
        .filter(({ side }) => side !== attacker.side)
        .flatMap((victim) => defenceChanges(state, { ...engagement, victim })),
    );
    if (!miss && spoilable.length > 0) {
      ask(
        opponentOf(attacker.side),
        'spoil',
        spoilable,
        spoilable
          .filter(worthSpoiling)
          .sort((a, b) => Number(b.canMiss) - Number(a.canMiss) || b.luck - a.luck),
      );
    } else if (miss ? own.some(({ missed }) => missed) : own.length > 0) {
      ask(attacker.side, 'one', own, own.filter(worthImproving).sort(worstFirst));
    }
  }
}

export function rerollDice(step: Step, side: Side, chosen: readonly number[]): void {
  const { lastRoll } = step.state;
  if (!lastRoll || chosen.length === 0) return;
  const dice = chosen.flatMap((index) => lastRoll.dice[index]?.die ?? []);
  if (step.state.attack) step.state.attack.rerolled = true;
  step.log('log.rerolls', { side, count: chosen.length });
  step.queue({ kind: 'roll', request: { side, title: lastRoll.title, dice, into: [...chosen] } });
}

/** The die that most needs a re-roll, if any would gain by one. */
export const worstDie = (state: DungeonState): Appraisal | undefined =>
  appraise(state, (state.attack?.range ?? 0) > 0)
    .filter(worthImproving)
    .sort(worstFirst)[0];

/** Lets the attacker pick any one die. */
export function offerOneDie(state: DungeonState, attacker: Figure): void {
  const worst = worstDie(state);
  state.question = {
    kind: 'reroll',
    side: attacker.side,
    figureId: attacker.id,
    prompt: message('ask.reroll.one', { who: nameOf(state, attacker) }),
    allowed: [...rolledDice(state).keys()],
    suggested: worst ? [worst.index] : [],
    limit: 1,
  };
}
