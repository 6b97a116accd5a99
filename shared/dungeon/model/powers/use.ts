import type { LocalText } from '../../../core/text.ts';
import type { Cell } from '../../../grid/cell.ts';
import type { TokenKind } from '../content/vocabulary.ts';
import type { Monster } from '../state.ts';
import type { InstantAction, PowerAction } from './actions.ts';
import type { Clause, Duration, Limit } from './schema.ts';

/** Who and what a clause is about, as plain data. A trigger's may have no owner. */
export interface Cast {
  selfId: string | null;
  otherId: string | null;
  /** The item that has the power. */
  item: string | null;
  /** The life that the wound took. */
  lost: number;
  /** One of the two, if it has just been slain. */
  gone?: Monster;
}

/** One clause of a power, on its way to being used. It is a copy, so that a save needs nothing else. */
export interface PowerUse {
  /** Tells the power from its owner's others. */
  key: string;
  name: LocalText;
  icon: string;
  clause: Clause;
  cast: Cast;
  /** It is a feat's, whose card has been played and logged already. */
  paid?: boolean;
}

/** A power that has been used, and has yet to come back. With no limit, a player clears it. */
export interface Spent {
  figureId: string;
  key: string;
  until: Limit | null;
}

/** What a player has picked, for an action that asks. */
export interface Answer {
  id?: string;
  slot?: number;
  cell?: Cell;
}

export type PowerEffect =
  | { kind: 'power.resume'; action: InstantAction; figureId: string; answer: Answer }
  | { kind: 'familiar.offer'; figureId: string; key: string }
  | { kind: 'familiar.move'; figureId: string; key: string; to: Cell }
  | { kind: 'power.offer'; use: PowerUse }
  | { kind: 'power.use'; use: PowerUse; pickedId: string | null }
  | {
      kind: 'power.act';
      action: PowerAction;
      cast: Cast;
      targetId: string | null;
      key: string;
      lasts: Duration;
    }
  | { kind: 'power.shed'; figureId: string; token: TokenKind; left: number };
