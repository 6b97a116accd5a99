import { isChange, type PowerAction } from './actions.ts';
import { ATTACK_NUMBERS, type NumberId } from './changes.ts';
import type { PowerCondition } from './conditions.ts';
import { type Clause, EVENT_MOMENTS, isLasting, type PowerMoment } from './schema.ts';

const GEAR_TRAITS: readonly string[] = ['wearsNoArmour', 'wearsRunes', 'wieldsGreat'];
const IN_ATTACK: readonly PowerMoment[] = ['beforeRoll', 'rolled'];

/** Where an instant action has something to act on, if that is not at every event. */
const INSTANT_MOMENTS: Partial<Record<PowerAction['kind'], readonly PowerMoment[]>> = {
  movement: ['used', 'hits', 'slays'],
  strike: ['used', 'attacked', 'slays'],
  tokensOnHit: IN_ATTACK,
  bestFaces: ['rolled'],
  rollAgain: ['rolled'],
  prevent: ['aboutToBeWounded'],
  retarget: ['rolled'],
  strikeWith: ['used', 'slays'],
  familiarBreath: ['used', 'turnEnds'],
  teleport: ['used', 'turnStarts', 'turnEnds', 'slays'],
  vanish: ['turnEnds', 'overlordTurnStarts'],
  switchAction: ['used'],
};

/** The moments at which an action has any effect. */
export function momentsFor(action: PowerAction): readonly PowerMoment[] {
  if (!isChange(action)) return INSTANT_MOMENTS[action.kind] ?? EVENT_MOMENTS;
  const anyTime: PowerMoment[] = ['always', ...EVENT_MOMENTS];
  switch (action.kind) {
    case 'trait':
      return GEAR_TRAITS.includes(action.trait) ? ['always'] : anyTime;
    case 'add':
      if (OWN_NUMBERS.includes(action.to)) return ['always'];
      if (ATTACK_NUMBERS.some((number) => number === action.to))
        return ['attacking', ...(action.to === 'damage' ? (['defending'] as const) : []), ...anyTime];
      return action.to === 'armour' ? ['defending', ...anyTime] : anyTime;
    case 'gain':
      return ['attacking', ...anyTime];
    case 'reroll':
      return ['attacking', 'defending', ...anyTime];
    default:
      return anyTime;
  }
}

const ABOUT_TARGET: readonly PowerCondition['kind'][] = ['adjacent', 'distance', 'enemy', 'unseen'];

export function readsTarget(condition: PowerCondition): boolean {
  if (condition.kind === 'any') return condition.among.some(readsTarget);
  return ABOUT_TARGET.includes(condition.kind) || ('of' in condition && condition.of === 'target');
}

const WITHOUT_TARGET: readonly PowerMoment[] = [
  'used',
  'turnStarts',
  'turnEnds',
  'overlordTurnStarts',
  'rests',
];

const OWN_NUMBERS: readonly NumberId[] = ['hands', 'otherSlots', 'maxLife', 'packSize'];

/** What a lasting clause can do to other figures than its owner. */
const radiates = (action: PowerAction): boolean => action.kind === 'add' && !OWN_NUMBERS.includes(action.to);

export interface Misfit {
  /** From the clause. */
  path: (string | number)[];
  fault: 'moment' | 'lastingPrice' | 'lastingWhom' | 'noTarget' | 'gainOnTarget' | 'itemCost';
}

/** The parts of a clause that the rules would pass over, for whatever checks an author's work. */
export function* misfitsIn(clause: Clause, isOnItem: boolean): Generator<Misfit> {
  const { when, whom, does, cost, if: conditions = [] } = clause;
  for (const [index, action] of does.entries()) {
    if (!momentsFor(action).includes(when)) yield { path: ['does', index], fault: 'moment' };
  }
  if (cost?.surges && when !== 'rolled') yield { path: ['cost'], fault: 'moment' };
  if (when === 'aboutToBeWounded' && !does.some(({ kind }) => kind === 'prevent'))
    yield { path: ['when'], fault: 'moment' };
  if (!isOnItem && (cost?.exhaust || cost?.discard)) yield { path: ['cost'], fault: 'itemCost' };
  if (WITHOUT_TARGET.includes(when)) {
    if (whom?.kind === 'target') yield { path: ['whom'], fault: 'noTarget' };
    if (conditions.some(readsTarget)) yield { path: ['if'], fault: 'noTarget' };
  }
  if (!isLasting(when)) return;
  for (const key of ['cost', 'limit', 'optional', 'lasts'] as const) {
    if (clause[key]) yield { path: [key], fault: 'lastingPrice' };
  }
  const isSteadyGroup = whom?.kind === 'group' && !whom.inSight && !whom.pick && does.every(radiates);
  if (whom && whom.kind !== 'self' && !isSteadyGroup) yield { path: ['whom'], fault: 'lastingWhom' };
  if (conditions.some(readsTarget) && does.some(({ kind }) => kind !== 'add' && kind !== 'reroll'))
    yield { path: ['if'], fault: 'gainOnTarget' };
}
