import { type AbilityId, POWER_DICE, type TokenKind } from '../content/vocabulary.ts';
import type { PowerAction } from './actions.ts';
import type { Amount } from './amounts.ts';
import type { NumberId, PowerTrait } from './changes.ts';
import type { Clause } from './schema.ts';

/** An ability is a power with an id and a rank, which every card may name. */
interface AbilityRow {
  clauses: readonly Clause[];
  /** Buying it again with surges adds to it. */
  stacks?: true;
  /** What each rank is worth in wounds when surges buy it, where the sums do not show that. */
  worth?: number;
  /** Its code acts on the figure hit. */
  codedHit?: true;
}

const RANK: Amount = { of: 'rank' };
const TARGET = { kind: 'target' } as const;

const add = (to: NumberId, amount: Amount = RANK): PowerAction => ({ kind: 'add', to, amount });
const trait = (name: PowerTrait, amount: Amount = 1): PowerAction => ({ kind: 'trait', trait: name, amount });
const of = (...clauses: Clause[]): AbilityRow => ({ clauses });
const always = (...does: PowerAction[]): AbilityRow => of({ when: 'always', does });
const bonus = (to: NumberId): AbilityRow => ({ ...of({ when: 'attacking', does: [add(to)] }), stacks: true });
const onHit = (token: TokenKind, amount: Amount = 1): Clause => ({
  when: 'hits',
  whom: TARGET,
  does: [{ kind: 'tokens', token, amount }],
});

/** It has a file in `rules/abilities/`. */
const CODE: AbilityRow = { clauses: [] };

/** These are rules and not content, so a saved game has today's. */
export const ABILITY_ROWS: Readonly<Record<AbilityId, AbilityRow>> = {
  damage: bonus('damage'),
  range: bonus('range'),
  surges: bonus('surges'),
  pierce: bonus('pierce'),
  sorcery: bonus('sorcery'),
  // An arm's reach is this rank itself.
  reach: { clauses: [], stacks: true },
  armour: always(add('armour')),
  speed: always(add('speed')),

  bleed: of(onHit('bleed')),
  burn: of(onHit('burn')),
  daze: of(onHit('daze')),
  stun: of(onHit('stun')),
  web: of(onHit('web')),
  dazzle: of({ ...onHit('stun'), if: [{ kind: 'lifeLost', atLeast: 1 }] }),
  poison: of(onHit('poison', { of: 'lifeLost' })),
  knockback: { ...CODE, codedHit: true },
  leech: { ...CODE, codedHit: true },
  swallow: { ...CODE, codedHit: true },

  blast: { ...CODE, stacks: true },
  bolt: CODE,
  breath: CODE,
  leap: CODE,
  sweep: CODE,

  bash: CODE,
  berserk: of({ when: 'attacking', if: [{ kind: 'wounded' }], does: [add('diceSteps')] }),
  darkPrayer: always(trait('prays')),
  morph: always(trait('picksDice', RANK)),
  quickShot: always(trait('attacksAgain', RANK)),
  swarm: of({ when: 'attacking', does: [add('powerDice', { of: 'alliesBesideTarget' })] }),

  // The attack's own steps read these ranks.
  aimed: CODE,
  doubleDamage: CODE,
  extraToken: { ...CODE, stacks: true, codedHit: true },
  fork: CODE,
  nova: CODE,
  shove: { ...CODE, stacks: true, codedHit: true, worth: 0.2 },
  threatDrain: { ...CODE, stacks: true, worth: 0.3 },
  unerring: CODE,
  unwieldy: CODE,

  fear: always(trait('frightens', RANK)),
  ghost: always(trait('ghostly')),
  ironskin: always({
    kind: 'immune',
    against: ['aura', 'blast', 'bleed', 'bolt', 'breath', 'burn', 'pierce', 'poison', 'sorcery'],
  }),
  regeneration: of({ when: 'turnStarts', does: [{ kind: 'heal', amount: RANK }] }),
  shadowcloak: always(trait('cloaks')),
  stealth: always(trait('stealthy')),
  undying: CODE,
  unstoppable: always({ kind: 'immune', against: ['daze', 'grapple', 'knockback', 'stun', 'web'] }),

  aura: always(trait('scorches', RANK)),
  blackCurse: of(
    {
      when: 'attacking',
      whom: { kind: 'group', side: 'enemies', within: 3 },
      does: [add('damage', -1), add('range', -1)],
    },
    { when: 'slain', whom: TARGET, does: [{ kind: 'tokens', token: 'curse', amount: 1 }] },
  ),
  command: of({
    when: 'attacking',
    whom: { kind: 'group', side: 'allies', within: 3, withSelf: true },
    does: [add('damage'), add('range')],
  }),
  fly: always(trait('flies')),
  grapple: always(trait('grapples', RANK)),
  soar: always(trait('flies')),
  treadIce: always(trait('treadsIce')),
  trickster: always(trait('worsensTraps')),

  bloodTrade: CODE,
  closeMagicPierce: of({
    when: 'attacking',
    if: [{ kind: 'attackType', types: ['magic'] }, { kind: 'enemy' }, { kind: 'adjacent' }],
    does: [add('pierce')],
  }),
  falconer: CODE,
  featChoice: always(trait('picksFeats')),
  magicDamage: of({
    when: 'attacking',
    if: [{ kind: 'attackType', types: ['magic'] }],
    does: [add('damage')],
  }),
  mercy: always(trait('takesSurrender', RANK)),
  nimble: of(
    {
      when: 'defending',
      does: [{ kind: 'reroll', dice: ['red', 'blue', 'white', 'green', 'yellow', ...POWER_DICE] }],
    },
    { when: 'always', does: [trait('cannotDodge')] },
  ),
  orderSwap: always(trait('swapsOrders', 2)),
  painFuelled: of({ when: 'wounded', does: [{ kind: 'fatigue', by: RANK }] }),
  steadyHand: of({ when: 'attacking', does: [{ kind: 'reroll', dice: ['green', 'yellow', ...POWER_DICE] }] }),
  telekinesis: CODE,
  threatWard: always(add('threatIncome', { of: 'rank', times: -1 })),
  tough: always(trait('shrugsOff')),
  unseenStrike: of({ when: 'attacking', if: [{ kind: 'enemy' }, { kind: 'unseen' }], does: [add('damage')] }),
  wandererWard: always(add('wandererCost')),
};

export const actsOnHit = (id: AbilityId): boolean =>
  ABILITY_ROWS[id].codedHit === true || ABILITY_ROWS[id].clauses.some(({ when }) => when === 'hits');
