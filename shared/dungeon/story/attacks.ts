import type { PlayedStep } from '../../core/game-story.ts';
import type { Params } from '../../core/message.ts';
import type { DungeonEvent, RolledDie } from '../model/events.ts';
import type { DungeonState } from '../model/state.ts';
import type { Side } from '../model/vocabulary.ts';
import { heroById } from '../rules/figures/stats.ts';

export type Played = readonly PlayedStep<DungeonState, DungeonEvent>[];

type Name = Params[string];

export interface PastAttack {
  step: number;
  side: Side;
  who: Name;
  /** As they first fell, before any re-roll or added die. */
  dice: readonly RolledDie[];
  wounds: { whom: Name; amount: number; step: number }[];
}

/** Wounds that come after one of these are no longer the attack's. */
const endsAttack = ({ key, cue }: DungeonEvent): boolean =>
  key.startsWith('heading.') ||
  key === 'log.declares' ||
  cue?.kind === 'trap' ||
  (cue?.kind === 'step' && cue.gait === 'walk');

/** Every attack of a game, read from its log. */
export function attacksIn(steps: Played): PastAttack[] {
  const attacks: PastAttack[] = [];
  let current: PastAttack | null = null;
  for (const [step, { state, events }] of steps.entries()) {
    for (const event of events) {
      const { key, cue, params = {} } = event;
      if (cue?.kind === 'attack') {
        const side = heroById(state, cue.figureId) ? 'heroes' : 'overlord';
        current = { step, side, who: params.who ?? '', dice: [], wounds: [] };
        attacks.push(current);
      } else if (endsAttack(event)) {
        current = null;
      } else if (cue?.kind === 'roll' && current?.dice.length === 0) {
        // A feat may roll a power die first, but only an attack's own dice can miss.
        const canMiss = cue.dice.some(({ die }) => state.setup.pack.dice[die].some(({ miss }) => miss));
        if (canMiss) current.dice = cue.dice;
      } else if (key === 'log.wounded' && cue?.kind === 'life' && current) {
        const isEnemy = (heroById(state, cue.figureId) !== undefined) !== (current.side === 'heroes');
        if (isEnemy) current.wounds.push({ whom: params.who ?? '', amount: -cue.change, step });
      }
    }
  }
  return attacks;
}
