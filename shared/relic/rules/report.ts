import type { Player } from '../state.ts';
import type { Step } from '../step.ts';

/** Logs a change of so many points, up or down. */
export function report(step: Step, player: Player, what: string, n: number): void {
  if (n === 0) return;
  const cue = { kind: 'change', who: player.id, what, n } as const;
  step.tell(player, n > 0 ? 'relic.log.gain' : 'relic.log.lose', { what, n: Math.abs(n) }, cue);
}
