import { useMemo } from 'react';
import type { AttackType } from '../../../shared/dungeon/model/content/vocabulary.ts';
import type { Cue, DungeonEvent } from '../../../shared/dungeon/model/events.ts';
import type { Theme } from '../../../shared/dungeon/model/scenario/vocabulary.ts';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import type { Sound } from '../../sound/sounds.ts';
import { useAmbience } from '../../sound/useAmbience.ts';
import { useFinale, useSpeaker } from '../../sound/useSpeaker.ts';

const SOUND_BY_CUE: Partial<Record<Cue['kind'], Sound>> = {
  step: 'step',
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

const ATTACK_SOUNDS: Record<AttackType, Sound> = { melee: 'swing', ranged: 'arrow', magic: 'spell' };

function soundOf(cue: Cue, { figures }: DungeonView): Sound | undefined {
  if (cue.kind === 'attack')
    return cue.area.length > 1 && cue.type !== 'melee' ? 'fire' : ATTACK_SOUNDS[cue.type];
  if (cue.kind === 'appear')
    return figures.find(({ id }) => id === cue.figureId)?.rank === 'boss' ? 'boss' : undefined;
  if (cue.kind !== 'life') return SOUND_BY_CUE[cue.kind];
  if (cue.change === 0) return 'parry';
  return cue.change < 0 ? 'hit' : 'heal';
}

/** That of the tile where most of the party stands, so that it does not change with every hero's turn. */
function themeOf({ figures, map, result }: DungeonView): Theme | null {
  const party = figures.filter(({ side }) => side === 'heroes').flatMap(({ cells }) => cells);
  const themes = party.flatMap((cell) => map.tiles.find(({ cells }) => cells.includes(cell))?.theme ?? []);
  const votes = (theme: Theme): number => themes.filter((each) => each === theme).length;
  return result ? null : (themes.sort((a, b) => votes(b) - votes(a))[0] ?? null);
}

/** The sound of the place, and of the game's end. */
export function useSounds(view: DungeonView, settled: boolean): void {
  useFinale(view.result && FINALES[view.result.winner], settled);
  useAmbience(
    useMemo(() => themeOf(view), [view]),
    view,
  );
}

/** Gives what the board calls when each cue's moment has come. */
export function useCueSounds(view: DungeonView, events: readonly DungeonEvent[]): (cue: Cue) => void {
  const speak = useSpeaker();
  return (cue) => {
    // Players who look away can still hear.
    const isSecret = events.some((event) => event.cue === cue && event.onlyFor);
    if (!isSecret) speak(soundOf(cue, view));
  };
}
