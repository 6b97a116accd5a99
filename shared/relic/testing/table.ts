import { vi } from 'vitest';
import { relicPack } from '../content/core-pack.ts';
import { cardOf } from '../content/lookup.ts';
import { relicGame } from '../game.ts';
import { addAsset } from '../rules/hand.ts';
import { run } from '../run.ts';
import { setUp } from '../start.ts';
import { Step } from '../step.ts';

export const BOTH_EXPANSIONS = { nemesis: true, halls: true, sanctuary: false };

/** Prince Casimir (3/3/3, Life 4), Jory Tallow (2/3/4, Life 4) and the Rust King (Strength 4, Life 4). */
export const [PRINCE, JORY, KING] = [0, 1, 2];
const SHEETS = ['prince-casimir', 'jory-tallow', 'the-rust-king'];
const DEALT_ON_LANDING = ['red', 'blue', 'yellow', 'orange', 'imperium', 'the-rust-king'];

/**
 * A game for the rules' tests, by the published reading, at the first player's first move. Nobody holds a card or a token,
 * landing draws nothing until a deck is stacked, and every die must be given.
 */
export class Table {
  state;
  events = [];
  dice: number[] = [];

  constructor({ sheets = SHEETS, options = {}, scenario = 'the-hollow-star', pack = relicPack } = {}) {
    const seats = sheets.map((id) => ({
      role: pack.sheets.find((sheet) => sheet.id === id).role,
      bot: false,
    }));
    const step = new Step(
      setUp({ pack, seats, scenario, options: { ...BOTH_EXPANSIONS, reading: 'published', ...options } }, 1)
        .state,
    );
    for (const [who, sheet] of sheets.entries()) step.queue(who, [{ do: 'sheet.take', sheet, declined: [] }]);
    run(step);
    this.state = step.state;
    this.state.unusedSheets = this.state.unusedSheets.filter((id) => !sheets.includes(id));
    for (const player of this.state.players)
      Object.assign(player, { hand: [], assets: [], mission: null, affiliations: [] });
    for (const deck of DEALT_ON_LANDING) this.stack(deck);
    this.begin(0);
  }

  get asking(): string | undefined {
    return this.state.question?.prompt.key.replace('relic.ask.', '');
  }

  get view() {
    return relicGame.view(this.state, `player:${this.state.question?.who ?? 0}`);
  }

  get offers(): string[] {
    return this.view.offers.map(({ id }) => id);
  }

  get reach(): string[] {
    return this.view.offers.flatMap(({ space }) => space ?? []).sort();
  }

  get totals(): number[] {
    return this.state.contest.sides.map(({ dice, terms }) =>
      [...dice, ...terms.map(({ n }) => n)].reduce((a, b) => a + b),
    );
  }

  /** The live player, until the next command. */
  at(who = PRINCE) {
    return this.state.players[who];
  }

  held(who = PRINCE): string[] {
    return this.at(who).assets.map(({ card }) => card);
  }

  on(space: string): string[] {
    return this.state.lying[space] ?? [];
  }

  set(who: number, changes: object): this {
    Object.assign(this.at(who), changes);
    return this;
  }

  give(who: number, ...cards: string[]): this {
    for (const card of cards) addAsset(this.at(who), cardOf(this.state, card));
    return this;
  }

  stack(deck: string, ...pile: string[]): this {
    this.state.decks = { ...this.state.decks, [deck]: { pile, discards: [] } };
    return this;
  }

  lay(space: string, ...cards: string[]): this {
    this.state.lying = { ...this.state.lying, [space]: cards };
    return this;
  }

  /** Starts that player's Movement phase afresh. */
  begin(who = PRINCE): this {
    return this.restart(who, false, []);
  }

  /** That player's move ends on a space. */
  land(who: number, space: string, ...dice: number[]): this {
    return this.restart(who, true, [{ do: 'move.walk', path: [space] }, { do: 'move.arrive' }], dice);
  }

  /** That player suffers these effects, before moving. */
  suffer(who: number, effects: object[], ...dice: number[]): this {
    return this.restart(who, false, effects, dice);
  }

  /** That player's Experience phase starts. */
  rest(who = PRINCE): this {
    return this.restart(who, true, [{ do: 'skipTo', phase: 'experience' }]);
  }

  /** Answers the open question. The dice given must all be rolled. */
  pick(id: string, ...dice: number[]): this {
    return this.rolling(dice, () => {
      const outcome = relicGame.apply(this.state, `player:${this.state.question.who}`, {
        type: 'choose',
        id,
      });
      if (!outcome.ok) throw new Error(`"${id}" was refused at "${this.asking}". On offer: ${this.offers}`);
      this.state = outcome.state;
      this.events.push(...outcome.events);
    });
  }

  /** Dice to fall back on, over and over. */
  loadDice(dice: number[]): this {
    this.dice = [...dice];
    return this;
  }

  private rolling(dice: number[], act: () => void): this {
    const left = [...dice];
    const nextDie = () => {
      if (left.length > 0) return left.shift();
      if (this.dice.length === 0) throw new Error('A die was rolled that the test did not expect');
      this.dice.push(this.dice.shift());
      return this.dice.at(-1);
    };
    const rollDie = vi.spyOn(Step.prototype, 'rollDie').mockImplementation(function () {
      this.exposed = 'roll';
      return nextDie();
    });
    try {
      act();
    } finally {
      // Other test files share this worker, and roll real dice.
      rollDie.mockRestore();
    }
    if (left.length > 0) throw new Error(`These dice were never rolled: ${left}`);
    return this;
  }

  private restart(who: number, begun: boolean, work: object[], dice: number[] = []): this {
    const turn = { who, phase: 'movement', begun, over: false, roll: null, dealtWith: [] };
    const step = new Step({ ...this.state, turn, question: null, pending: [], contest: null });
    step.queue(who, work);
    return this.rolling(dice, () => {
      run(step);
      this.state = step.state;
      this.events.push(...step.events);
    });
  }
}

/** Corruption cards that lie face down. */
export const faceDown = (count: number) =>
  Array.from({ length: count }, () => ({ card: 'fugue', active: false }));
