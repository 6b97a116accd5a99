import type { LocalText } from '../../../core/text.ts';
import { cellAt } from '../../../grid/cell.ts';
import { DOOR_KINDS } from '../../model/scenario/vocabulary.ts';
import { TERRAIN_KINDS } from '../../model/terrain.ts';
import { TERRAIN_LOOKS } from './ground.ts';
import { drawThing } from './paint-map.ts';
import { drawIcon, drawText, fill, type Pen, traceCells } from './pen.ts';
import type { Sheet } from './sheet.ts';
import type { Thing } from './things.ts';
import { drawDoor } from './walls.ts';
import { doorWords, mapWords, terrainWords } from './words.ts';

export interface LegendEntry {
  name: LocalText;
  /** Paints its sign on the square at the origin. */
  draw(pen: Pen): void;
}

const ORIGIN = [cellAt(0, 0)];
const MOST_ENTRIES = 48;

/** Each sign that this map uses, once. */
export function legendOf(sheet: Sheet, things: readonly Thing[]): LegendEntry[] {
  const doors = DOOR_KINDS.filter((kind) => sheet.doors.some(({ spec }) => spec.kind === kind)).map(
    (kind): LegendEntry => ({
      name: doorWords[kind],
      draw(pen) {
        pen.context.translate(0, 0.5);
        drawDoor(pen, kind, 1);
        if (kind === 'secret') drawText(pen, 'S', 0.5, 0, 0.62, '#fff');
      },
    }),
  );
  const used = new Set([...sheet.cells].map((cell) => sheet.layout.terrain.get(cell)));
  const terrains = TERRAIN_KINDS.filter((kind) => used.has(kind)).map(
    (kind): LegendEntry => ({
      name: terrainWords[kind],
      draw(pen) {
        const { wash, icon, ink } = TERRAIN_LOOKS[kind];
        traceCells(pen, ORIGIN);
        fill(pen, wash);
        drawIcon(pen, icon, 0.5, 0.5, 0.74, ink);
      },
    }),
  );
  const signOf = (thing: Thing, changes: Partial<Thing>): LegendEntry => ({
    name: changes.name ?? thing.name,
    draw: (pen) =>
      drawThing(pen, { ...thing, cells: ORIGIN, badge: undefined, heading: undefined, ...changes }),
  });
  const distinct = new Map(things.map((thing) => [JSON.stringify(thing.name), signOf(thing, {})]));
  const limited = things.find(({ group, badge }) => group === 'monster' && badge);
  const party = limited ? [signOf(limited, { name: mapWords.partyBadge, badge: limited.badge })] : [];
  return [...doors, ...terrains, ...party, ...distinct.values()].slice(0, MOST_ENTRIES);
}
