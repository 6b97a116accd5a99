import type { Cell } from '../../grid/cell.ts';
import type { Command } from './commands.ts';
import type { MarchStop } from './vocabulary.ts';

/** The party's walk to one space, over as many rounds as it takes. */
export interface March {
  /** Each figure is played from the seat that ordered the march, or that joined it. */
  members: readonly { figureId: string; seat: string }[];
  to: Cell;
  /** The round in which it was ordered. */
  since: number;
  /** What lay at `to`. The march ends once that has been taken or seen, and with no errand once all are there. */
  errand: 'treasure' | 'unknown' | null;
  /** Who searches on the way. Ground that is `frontier` or more from `to` lay behind them at the start. */
  search: { traps: string; passages: string | null; frontier: number } | null;
  /** The last round of each timer that the heroes knew of. */
  deadlines: readonly number[];
  /** A march that has stopped is kept until a hero does something else, so that it can be taken up again. */
  stopped: MarchStop | null;
}

/** What the overlord wants of one monster. The rest is left to the suggestion. */
export interface MonsterOrder {
  figureId: string;
  targetId: string | null;
  /** It goes as near to this space as it can, and attacks only from there. */
  to: Cell | null;
}

/** Orders that one seat has given for this round, and not yet run. */
export interface MonsterPlan {
  seat: string;
  round: number;
  orders: readonly MonsterOrder[];
}

/** One monster's turn as it was shown. `aimedAt` is where its target then stood. */
export interface MonsterTurn extends MonsterOrder {
  commands: readonly Command[];
  aimedAt: Cell | null;
}

/** The turns that are still to be played, the next one first. It outlasts a command only while a question is open. */
export interface MonsterRun {
  seat: string;
  turns: readonly MonsterTurn[];
}
