import type { Feat, FeatMoment } from '../content/feat-schema.ts';
import type { PowerAction } from './actions.ts';
import type { Clause, EventMoment } from './schema.ts';

export type FeatClause = Pick<Clause, 'if' | 'whom' | 'does' | 'lasts'>;

/** The moment of a power that is nearest to each of a feat's. */
export const FEAT_EVENTS: Record<FeatMoment, EventMoment> = {
  turnStart: 'used',
  turn: 'used',
  rolled: 'rolled',
  attacked: 'attacked',
  hit: 'wounded',
  trap: 'turnEnds',
  wanderer: 'overlordTurnStarts',
};

const doing = (...does: PowerAction[]): FeatClause => ({ does });

/** What a feat does, in the vocabulary of powers. Saves and packs of version 1 hold the shorter forms. */
export function featClause({ does }: Feat): FeatClause {
  switch (does.kind) {
    case 'clause':
      return does;
    case 'gain':
      return {
        whom: { kind: 'group', side: 'heroes', within: does.radius, withSelf: true },
        does: [{ kind: 'gain', abilities: does.abilities }],
        lasts: does.lasts,
      };
    case 'strike':
      return doing(does);
    case 'tokens':
      return doing({ kind: 'tokensOnHit', token: does.token, amount: does.count });
    case 'setDice':
      return doing({ kind: 'bestFaces' });
    case 'rest':
      return doing(does);
    case 'movement':
      return doing({ kind: 'movement', amount: does.points });
    case 'drainThreat':
      return doing({ kind: 'threat', by: -does.threat });
    case 'cancel':
      // It is the feat's window that holds what there is to cancel.
      return doing();
  }
}
