import type { Player } from '../state.ts';
import type { Step } from '../step.ts';

/** Logs a change of so many points, up or down. */
export function report(step: Step, player: Player, what: string, n: number): void {
  if (n === 0) return;
  const cue = { kind: 'change', who: player.id, what, n } as const;
  step.tell(player, n > 0 ? 'relic.log.gain' : 'relic.log.lose', { what, n: Math.abs(n) }, cue);
}

/** Logs what goes as the side effect of something else, such as a defeat, a theft or a trade. */
export function reportForfeit(step: Step, player: Player, what: string, n: number): void {
  if (n > 0)
    step.tell(player, 'relic.log.forfeits', { what, n }, { kind: 'change', who: player.id, what, n: -n });
}
