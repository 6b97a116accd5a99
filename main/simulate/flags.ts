import { availableParallelism } from 'node:os';
import type { Language } from '../../shared/core/text.ts';
import { type Given, WrongUsage } from '../cli/verb.ts';
import type { Running } from './pool.ts';
import { tell } from './words.ts';

const USUAL_GAMES = 100;
const MOST_GAMES = 100_000;
const MOST_THREADS = 64;
const LAST_SEED = 2 ** 32 - 1;
/** Away from a terminal, progress takes a line each time, so it is told this many times. */
const PROGRESS_LINES = 10;

/** The options of `simulate`, checked as they are read. */
export class Flags {
  constructor(
    readonly given: Given,
    readonly language: Language,
  ) {}

  number(name: string, least: number, most: number, usual: number): number {
    const given = String(this.given[name] ?? usual);
    if (/^\d+$/.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
    throw new WrongUsage(tell('notInRange', this.language, { name, least, most, given }));
  }

  oneOf<Value extends string>(name: string, known: readonly Value[], given: unknown): Value {
    const value = known.find((each) => each === given);
    if (value !== undefined) return value;
    throw new WrongUsage(
      tell('notOneOf', this.language, { name, known: known.join(', '), given: String(given) }),
    );
  }

  forbid(names: readonly string[], game: string): void {
    const name = names.find((each) => this.given[each] !== undefined);
    if (name) throw new WrongUsage(tell('otherGame', this.language, { name: `--${name}`, game }));
  }

  get batch(): { games: number; seed: number } {
    return {
      games: this.number('games', 1, MOST_GAMES, USUAL_GAMES),
      seed: this.number('seed', 0, LAST_SEED, 1),
    };
  }

  get running(): Running {
    const threads = this.number('threads', 1, MOST_THREADS, Math.min(MOST_THREADS, availableParallelism()));
    return { threads, onProgress: (played, total) => this.showProgress(played, total) };
  }

  private showProgress(played: number, total: number): void {
    const line = tell('progress', this.language, { played, total });
    if (process.stderr.isTTY) process.stderr.write(`\r${line}${played === total ? '\n' : ''}`);
    else if (played === total || played % Math.ceil(total / PROGRESS_LINES) === 0)
      process.stderr.write(`${line}\n`);
  }
}
