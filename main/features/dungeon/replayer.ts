import type { DungeonState } from '../../../shared/dungeon/model/state.ts';
import { isScreenOpen } from '../../../shared/dungeon/rules/seats.ts';
import { watchedView, watcher } from '../../../shared/dungeon/story/eyes.ts';
import { dungeonSketch } from '../../../shared/dungeon/story/sketch.ts';
import { dungeonStory } from '../../../shared/dungeon/story/story.ts';
import { trailsOf } from '../../../shared/dungeon/story/trails.ts';
import type { Replayer } from '../feature.ts';

export const dungeonReplayer: Replayer = {
  showsSecrets: (last: DungeonState) => last.result !== null || isScreenOpen(last),
  seatFor: (withSecrets) => watcher(withSecrets).name,
  view: watchedView,
  story: dungeonStory,
  trails: trailsOf,
  sketch: dungeonSketch,
};
