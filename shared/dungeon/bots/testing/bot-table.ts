import { dungeonGame } from '../../game.ts';
import type { Command } from '../../model/commands.ts';
import { NO_BOTS } from '../../model/setup.ts';
import type { Strength } from '../../model/vocabulary.ts';
import { type Sketch, TestTable } from '../../testing/table.ts';

export const goal = (kind: string, terms: object) => ({ text: { en: kind }, goal: { kind, ...terms } });

/** A small board with seeded dice, on which the bots play every part unless told otherwise. */
export class BotTable extends TestTable {
  /** Each command that a bot has sent, and the figure that was active. */
  sent: (Command & { by: string | undefined })[] = [];

  constructor(sketch: Sketch, overlord: Strength = 'normal', heroes?: string[]) {
    super({ ...sketch, options: { physicalDice: false, ...sketch.options } });
    this.state.bots = { overlord, heroes: heroes ?? this.state.heroes.map(({ id }) => id), peeking: true };
  }

  /** What the bot would do now. */
  get next() {
    return dungeonGame.botCommand(dungeonGame.view(this.state, dungeonGame.botSeat(this.state)), 1);
  }

  /** Plays until that holds, a person must play or the game ends. It throws if a command is refused. */
  until(isDone: () => unknown, lastRound = 40) {
    for (let step = 0; !isDone() && this.state.round <= lastRound; step++) {
      const seat = dungeonGame.botSeat(this.state);
      if (seat === null) break;
      const command = dungeonGame.botCommand(dungeonGame.glance(this.state, seat), step);
      const outcome = dungeonGame.apply(this.state, seat, command);
      if (!outcome.ok) throw new Error(`${JSON.stringify(command)} was refused: ${outcome.refusal.key}`);
      if (step > 5000) throw new Error(`The bots go round in circles: ${JSON.stringify(command)}`);
      this.sent.push({ ...command, by: this.state.turn?.figureId });
      this.state = outcome.state;
      this.events.push(...outcome.events);
    }
    return this;
  }

  /** Bots roll their own dice, so they step aside while a test names the faces. */
  byHand(play: () => void) {
    const { bots } = this.state;
    this.state = { ...this.state, bots: NO_BOTS };
    play();
    this.state = { ...this.state, bots };
  }

  rounds = (count: number) => this.until(() => false, this.state.round + count - 1);

  /** The heroes do nothing, and the bot plays the overlord's turn. */
  overlordTurn = () => this.toOverlord().rounds(1);

  heroesTurn = () => {
    const { round } = this.state;
    return this.until(() => this.state.phase === 'overlord' || this.state.round > round);
  };

  toTheEnd = () => this.until(() => false).state.result?.winner;

  ofType = (type: Command['type']) => this.sent.filter((command) => command.type === type);

  /** Every space that a figure has stepped on. */
  trodden = (id: string) =>
    this.events.flatMap(({ cue }) => (cue?.kind === 'step' && cue.figureId === id ? cue.cells : []));
}
