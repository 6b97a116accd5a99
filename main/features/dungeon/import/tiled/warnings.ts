import type { Part, Role } from '../../../../../shared/dungeon/authoring/import/corrections.ts';
import type { Plan } from '../../../../../shared/dungeon/authoring/import/plan.ts';
import type { Layer } from './layers.ts';
import { fileNameIn, listOf } from './names.ts';
import type { Guess } from './roles.ts';
import type { TiledMap } from './schema.ts';

const namesOf = (parts: readonly Part[], role: Role): string[] =>
  parts.filter((part) => part.role === role).map(({ name, tile }) => (tile ? `#${tile}` : name));

/** Says each guess that still stands once the author's corrections are in the plan's parts. */
export function warnOfGuesses(
  plan: Plan,
  map: TiledMap,
  layers: readonly Layer[],
  read: ReadonlySet<Layer>,
  { rim, facts, hinted }: Guess,
): void {
  const warnOf = (code: Parameters<Plan['warn']>[0], names: readonly string[]): void => {
    if (names.length > 0) plan.warnOfGuess(code, { names: listOf(names) });
  };
  const tilesThat = (test: (id: number) => boolean | undefined): Part[] =>
    plan.parts.filter(({ tile }) => tile !== null && test(tile));
  const hidden = (isRead: boolean): string[] =>
    layers.filter((layer) => !layer.visible && read.has(layer) === isRead).map(({ name }) => name);

  plan.warnOfGuess('rolesGuessed', {
    floor: listOf(namesOf(plan.parts.slice(0, layers.length), 'floor')),
    wall: listOf(namesOf(plan.parts, 'wall')),
  });
  const rimParts = tilesThat((id) => rim?.ids.has(id));
  if (rim?.isWall) warnOf('rimIsWall', namesOf(rimParts, 'wall'));
  else warnOf('rimIsFloor', namesOf(rimParts, 'floor'));
  const solid = tilesThat((id) => hinted.has(id) && facts.get(id)?.isSolid);
  warnOf('collisionShapes', namesOf(solid, 'wall'));
  warnOf('hiddenLeftOut', hidden(false));
  warnOf('hiddenRead', hidden(true));
  const shapes = [...read].flatMap((layer) => layer.shapes);
  warnOf('templates', shapes.map(({ template }) => template).filter(Boolean));
  warnOf('tilesetsApart', map.tilesets.map(({ source }) => fileNameIn(source)).filter(Boolean));
  plan.warn('tileArt');
}
