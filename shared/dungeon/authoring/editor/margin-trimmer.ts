import type { Scenario } from '../../model/scenario/schema.ts';
import type { Point } from '../../model/scenario/vocabulary.ts';
import { FEW_PLACED, shifted, shiftedEntries, shiftedFew, shiftToCorner } from './motion.ts';
import { shiftedRows } from './rows.ts';
import { spliced, splicesBetween } from './splices.ts';
import { entriesIn, PLACED_LISTS } from './things.ts';

interface Trimmed {
  board: Scenario;
  by: Point;
  file: Scenario;
}

function fileAfter({ board: former, file: formerFile, by }: Trimmed, board: Scenario): Scenario {
  const file = { ...board };
  const put = (name: keyof Scenario, shiftAfresh: () => unknown): void => {
    if (board[name] === undefined) return;
    Object.assign(file, { [name]: board[name] === former[name] ? formerFile[name] : shiftAfresh() });
  };
  for (const name of ['floor', 'terrain'] as const) put(name, () => shiftedRows(board[name], by));
  for (const name of FEW_PLACED) put(name, () => shiftedFew(board, name, by));
  for (const list of PLACED_LISTS) {
    put(list, () => {
      const splices = splicesBetween(entriesIn(former, list), entriesIn(board, list));
      const moved = splices.map((splice) => ({ ...splice, added: shiftedEntries(list, splice.added, by) }));
      return spliced(entriesIn(formerFile, list), moved);
    });
  }
  return file;
}

/** Gives `withoutMargin` of each version of one draft. While its corner stays put, each file shares the rest of the last. */
export class MarginTrimmer {
  private last: Trimmed | undefined;

  fileOf(board: Scenario): Scenario {
    const { last } = this;
    if (last?.board === board) return last.file;
    const by = shiftToCorner(board);
    const file = last?.by[0] === by[0] && last.by[1] === by[1] ? fileAfter(last, board) : shifted(board, by);
    this.last = { board, by, file };
    return file;
  }
}
