import { type Cell, cellAt, type Direction, neighbours, shift, xOf, yOf } from '../../../grid/cell.ts';
import { edgeBetween } from '../../../grid/edge.ts';
import { footprint, placeAt } from '../../../grid/footprint.ts';
import type { Chance } from './chance.ts';
import { CORRIDOR, ENTRANCE, PASSAGE, ROOMS, type Scenery } from './places.ts';
import { countLinks, drawPlan, type Link } from './plan.ts';
import { furnish, type Span, shapeRoom } from './rooms.ts';
import { type Geometry, Sketch } from './sketch.ts';

const SECTOR_SIDE = 9;
const SECTORS_PER_SECRET = 7;
const SECTORS_PER_LOOP = 5;

/** A straight way over the border between two sectors. */
interface Lane {
  /** The cells on each side of the border, from the border to the first floor, which is left out. */
  halves: [Cell[], Cell[]];
  heading: Direction;
  /** The floor met at each end. */
  ends: [Cell, Cell];
}

/** One room or junction to a sector. Each covers its sector's hub, so neighbours always face each other. */
class Digger {
  readonly sketch = new Sketch();
  private readonly pitch: number;
  private readonly chance: Chance;

  constructor(pitch: number, chance: Chance) {
    this.pitch = pitch;
    this.chance = chance;
  }

  private hubLine(index: number): number {
    return index * this.pitch + Math.floor(this.pitch / 2) - 1;
  }

  hub(sector: Cell): Cell[] {
    return footprint([2, 2], placeAt(cellAt(this.hubLine(xOf(sector)), this.hubLine(yOf(sector)))));
  }

  /** A rim of rock is left round the sector. */
  private span(index: number): Span {
    const [first, last] = [index * this.pitch + 1, (index + 1) * this.pitch - 2];
    const hub = this.hubLine(index);
    const low = Math.min(...[0, 1].map(() => this.chance.between(first, hub - 1)));
    const high = Math.max(...[0, 1].map(() => this.chance.between(hub + 2, last)));
    return [low, high];
  }

  digRoom(sector: Cell, scenery: Scenery): void {
    const hub = this.hub(sector);
    const shape =
      scenery === CORRIDOR ? [] : shapeRoom(this.span(xOf(sector)), this.span(yOf(sector)), this.chance);
    const cells = [...new Set([...shape, ...hub])];
    this.sketch.addTile({ name: scenery.name, theme: scenery.theme }, cells);
    furnish(this.sketch, cells, scenery, this.chance);
  }

  /** The rock from a cell up to the first floor, if there is any in the sector. */
  private bore(from: Cell, dx: number, dy: number): { rock: Cell[]; end: Cell } | undefined {
    const rock: Cell[] = [];
    for (let cell = from; rock.length < this.pitch; cell = shift(cell, dx, dy)) {
      if (this.sketch.floor.has(cell)) return { rock, end: cell };
      rock.push(cell);
    }
    return undefined;
  }

  /** The lane on each row or column of the border, where it would join the two sectors' own tiles. */
  private lanes([near, far]: Link): (Lane | undefined)[] {
    const heading: Direction = [xOf(far) - xOf(near), yOf(far) - yOf(near)];
    const [dx, dy] = heading;
    const isOwn = (cell: Cell, sector: Cell): boolean =>
      this.hub(sector).some((hub) => this.sketch.floor.get(hub) === this.sketch.floor.get(cell));
    return Array.from({ length: this.pitch }, (_, offset) => {
      const over = cellAt(xOf(far) * this.pitch + dy * offset, yOf(far) * this.pitch + dx * offset);
      const back = this.bore(shift(over, -dx, -dy), -dx, -dy);
      const on = this.bore(over, dx, dy);
      if (!back || !on || !isOwn(back.end, near) || !isOwn(on.end, far)) return undefined;
      return { halves: [back.rock, on.rock], heading, ends: [back.end, on.end] };
    });
  }

  /** Two lanes wide. Each half belongs to its own room, and the door stands on the border. */
  digCorridor(link: Link): void {
    const lanes = this.lanes(link);
    const pairs = lanes.flatMap((lane, offset) => {
      const beside = lanes[offset + 1];
      return lane && beside ? [[lane, beside] as const] : [];
    });
    const [first, second] = this.chance.pick(pairs);
    for (const { halves, ends } of [first, second]) {
      for (const side of [0, 1] as const) {
        const key = this.sketch.floor.get(ends[side]) ?? '';
        for (const cell of halves[side]) this.sketch.floor.set(cell, key);
      }
    }
    const border = ({ halves, ends }: Lane): number =>
      edgeBetween(halves[0][0] ?? ends[0], halves[1][0] ?? ends[1]);
    if (this.chance.oneIn(5)) return;
    this.sketch.addDoor(border(first), border(second), this.chance.oneIn(8) ? 'portcullis' : 'door');
  }

  /** One lane wide, with a recess in its side. */
  digPassage(link: Link): void {
    const { halves, ends, heading } = this.chance.pick(this.lanes(link).filter((lane) => lane !== undefined));
    const [dx, dy] = heading;
    const recess = halves[1].slice(0, 1).map((cell) => shift(cell, dy, dx));
    const cells = [...halves.flat(), ...recess.filter((cell) => !this.sketch.floor.has(cell))];
    this.sketch.addTile({ name: PASSAGE.name, theme: PASSAGE.theme, secret: true }, cells);
    for (const edge of [
      edgeBetween(ends[0], shift(ends[0], dx, dy)),
      edgeBetween(ends[1], shift(ends[1], -dx, -dy)),
    ]) {
      this.sketch.addDoor(edge, edge, 'secret');
    }
  }
}

export function drawDungeon(size: number, chance: Chance): Geometry {
  const side = Math.max(3, Math.round(size / SECTOR_SIDE));
  const { start, sectors, tree, spare } = drawPlan(side, chance);
  const secrets = spare.splice(0, Math.min(spare.length - 1, Math.ceil(sectors.length / SECTORS_PER_SECRET)));
  const corridors = [...tree, ...spare.slice(0, Math.ceil(sectors.length / SECTORS_PER_LOOP))];

  const digger = new Digger(Math.round(size / side), chance);
  const exits = countLinks(corridors);
  const junctions = new Set<Cell>();
  let unused: Scenery[] = [];
  for (const sector of sectors) {
    if (unused.length === 0) unused = chance.shuffled(ROOMS);
    const isAmongRooms = !neighbours(sector).some((beside) => junctions.has(beside));
    if (isAmongRooms && (exits.get(sector) ?? 0) > 1 && chance.oneIn(4)) junctions.add(sector);
    if (sector === start) digger.digRoom(sector, ENTRANCE);
    else digger.digRoom(sector, junctions.has(sector) ? CORRIDOR : (unused.pop() ?? CORRIDOR));
  }
  for (const link of corridors) digger.digCorridor(link);
  for (const link of secrets) digger.digPassage(link);
  return digger.sketch.finish(digger.hub(start));
}
