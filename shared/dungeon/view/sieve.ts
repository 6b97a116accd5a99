import type { Cell } from '../../grid/cell.ts';
import { isExplored, layoutIn } from '../board/ground.ts';
import type { Point } from '../model/scenario/vocabulary.ts';
import type { DungeonState } from '../model/state.ts';

/** Lets through what a seat may see. Lists come out in the board's order, as the scenario's could hint at what is left out. */
export class Sieve {
  constructor(
    private readonly state: DungeonState,
    readonly seesSecrets: boolean,
  ) {}

  isHidden(cell: Cell): boolean {
    return !isExplored(this.state, cell);
  }

  spotAt(at: Point): { cell: Cell; hidden: boolean } {
    const cell = layoutIn(this.state).cellOf(at);
    return { cell, hidden: this.isHidden(cell) };
  }

  byId<Thing extends { hidden: boolean; id: number }>(things: Thing[]): Thing[] {
    return this.shown(things).sort((a, b) => a.id - b.id);
  }

  byCell<Thing extends { hidden: boolean; cell: Cell }>(things: Thing[]): Thing[] {
    return this.shown(things).sort((a, b) => a.cell - b.cell);
  }

  private shown<Thing extends { hidden: boolean }>(things: Thing[]): Thing[] {
    return things.filter(({ hidden }) => this.seesSecrets || !hidden);
  }
}
