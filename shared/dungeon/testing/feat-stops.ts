import type { DungeonEvent } from '../model/events.ts';
import type { DungeonState } from '../model/state.ts';

interface Attack {
  isOpposable: boolean;
  hasStopped: boolean;
  /** The names of the heroes who were not asked for a feat once the dice were down, or before. */
  skipped: string[];
}

export const isFeatAgainstAttack = ({ question, attack }: DungeonState): boolean =>
  question?.kind === 'choice' && question.topic === 'feat' && attack !== null;

/** Counts, from the events and questions of a game, the monsters' attacks that stop for a feat. */
export class FeatStops {
  attacks = 0;
  /** Those that stopped, or would have if players were always asked. */
  opposable = 0;
  stopped = 0;
  fell = 0;
  /** Heroes who fell to an attack in which a chance to play a feat was skipped. */
  fellUnasked = 0;
  private attack: Attack | null = null;

  note({ state, events }: { state: DungeonState; events: readonly DungeonEvent[] }): void {
    for (const event of events) this.hear(event, state);
    if (isFeatAgainstAttack(state) && this.attack && !this.attack.hasStopped) {
      this.markOpposable(this.attack);
      this.attack.hasStopped = true;
      this.stopped++;
    }
    if (!state.attack) this.attack = null;
  }

  private hear({ key, params, cue }: DungeonEvent, state: DungeonState): void {
    if (cue?.kind === 'attack' && !state.heroes.some(({ id }) => id === cue.figureId)) {
      this.attacks++;
      this.attack = { isOpposable: false, hasStopped: false, skipped: [] };
    }
    if (key.startsWith('heading.')) this.attack = null;
    const { attack } = this;
    if (!attack) return;
    const who = JSON.stringify(params?.who);
    if (key === 'log.notAsked' && params?.topic === 'feat') {
      this.markOpposable(attack);
      attack.skipped.push(who);
    }
    if (key === 'log.falls' && attack.isOpposable) {
      this.fell++;
      if (attack.skipped.includes(who)) this.fellUnasked++;
    }
  }

  private markOpposable(attack: Attack): void {
    if (!attack.isOpposable) this.opposable++;
    attack.isOpposable = true;
  }
}
