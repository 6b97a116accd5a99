import type { Cue, DungeonEvent } from '../../../shared/dungeon/model/events.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Sound } from '../../sound/sounds.ts';
import { useFinale, useSpeaker } from '../../sound/useSpeaker.ts';

const SOUND_BY_CUE: Partial<Record<Cue['kind'], Sound>> = {
  step: 'step',
  attack: 'swing',
  roll: 'dice',
  slain: 'fall',
  door: 'door',
  reveal: 'reveal',
  found: 'reveal',
  trap: 'trap',
  loot: 'coins',
  roller: 'rumble',
};
const FINALES = { heroes: 'victory', overlord: 'defeat' } as const;

function soundOf(cue: Cue): Sound | undefined {
  if (cue.kind !== 'life') return SOUND_BY_CUE[cue.kind];
  if (cue.change === 0) return 'parry';
  return cue.change < 0 ? 'hit' : 'heal';
}

/** The board says when each cue's moment has come. */
export function useSounds(
  { result }: DungeonView,
  events: readonly DungeonEvent[],
  settled: boolean,
): { onCue(cue: Cue): void } {
  const speak = useSpeaker();
  useFinale(result && FINALES[result.winner], settled);
  return {
    onCue(cue) {
      // Players who look away can still hear.
      const isSecret = events.some((event) => event.cue === cue && event.onlyFor);
      if (!isSecret) speak(soundOf(cue));
    },
  };
}
