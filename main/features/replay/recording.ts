import type { PlayedStep } from '../../../shared/core/game-story.ts';
import type { Message } from '../../../shared/core/message.ts';
import { CONVERSION, converted } from '../../store/conversion.ts';
import { applyPatch } from '../../store/patch.ts';
import type { Transcript } from '../../store/transcripts.ts';
import type { GameEntry } from '../feature.ts';

/** Every state of a saved game, made from its stored patches with no rule run. They share what they have in common. */
export class Recording {
  /** With all their events, secret ones too. */
  private readonly played: PlayedStep<object, Message>[] = [];
  /** The step of the save at which the replay starts. Today's code cannot read a state from before a conversion. */
  readonly firstStep: number;

  private constructor(
    readonly entry: GameEntry,
    readonly transcript: Transcript,
  ) {
    const steps = transcript.steps.slice(0, transcript.position + 1);
    this.firstStep = Math.max(
      0,
      steps.findLastIndex(({ side }) => side === CONVERSION),
    );
    let state = transcript.firstState;
    for (const [step, { patch, events }] of steps.entries()) {
      if (step > 0) state = applyPatch(state, patch);
      if (step >= this.firstStep) this.played.push({ state, events });
    }
  }

  /** Null if none of these games can read it. */
  static of(games: readonly GameEntry[], transcript: Transcript): Recording | null {
    const entry = games.find(({ game }) => game.id === transcript.game);
    if (!entry || transcript.stateVersion > entry.game.stateVersion) return null;
    const current =
      transcript.stateVersion < entry.game.stateVersion ? converted(transcript, entry.game) : transcript;
    return current && new Recording(entry, current);
  }

  get lastState(): object {
    return this.played.at(-1)?.state ?? this.transcript.firstState;
  }

  get isOver(): boolean {
    return this.entry.game.summary(this.lastState).ending !== null;
  }

  at(step: number, withSecrets: boolean): PlayedStep<object, Message> | undefined {
    const played = this.played[step];
    const seat = this.entry.replay.seatFor(withSecrets);
    return played && { state: played.state, events: this.entry.game.eventsFor(played.events, seat) };
  }

  /** With only the events that the whole table was told. */
  publicSteps(): PlayedStep<object, Message>[] {
    return this.played.flatMap((_, step) => this.at(step, false) ?? []);
  }
}
