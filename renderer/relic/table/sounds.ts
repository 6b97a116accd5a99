import type { RelicEvent } from '../../../shared/relic/view/schema.ts';
import type { Sound } from '../../sound/sounds.ts';

const ROLLS = ['relic.log.rollsMove', 'relic.log.rolls', 'relic.log.score'];
const MOST_STEPS = 4;

export function soundsOf({ key, cue }: RelicEvent): Sound[] {
  if (ROLLS.includes(key)) return ['dice'];
  if (!cue) return [];
  if (cue.kind === 'move') return cue.path.slice(0, MOST_STEPS).map(() => 'step');
  if (cue.kind === 'deal') return ['card'];
  if (cue.what === 'life') return [cue.n < 0 ? 'hit' : 'heal'];
  return cue.n > 0 ? ['coins'] : [];
}
