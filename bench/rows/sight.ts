import { FOV } from 'rot-js';
import { once } from '../../shared/core/memo.ts';
import { randomBelow, seededRandom } from '../../shared/core/random.ts';
import { type Cell, cellAt, inReadingOrder, xOf, yOf } from '../../shared/grid/cell.ts';
import { fieldOfView } from '../../shared/grid/field-of-view.ts';
import { footprint, placeAt } from '../../shared/grid/footprint.ts';
import { Obstacles } from '../../shared/grid/obstacles.ts';
import { canSee } from '../../shared/grid/sight.ts';
import { SEED } from '../games.ts';
import { check, type Measurement, type Row, timesAsFast } from '../row.ts';
import { millisecondsOf, race } from '../timing.ts';

const SIDE = 60;
const PILLARS = SIDE * SIDE * 0.05;
const VIEWERS = 50;
const ROUNDS = 30;

const CORNER = cellAt(0, 0);
const HALL = footprint([SIDE, SIDE], placeAt(CORNER));

function drawHall(): { pillars: Set<Cell>; viewers: Cell[] } {
  const holder = { random: seededRandom(SEED) };
  const left = [...HALL];
  const draw = (length: number): Cell[] =>
    Array.from({ length }).flatMap(() => left.splice(randomBelow(holder, left.length), 1));
  return { pillars: new Set(draw(PILLARS)), viewers: draw(VIEWERS) };
}

function seenByPeer(
  caster: InstanceType<typeof FOV.RecursiveShadowcasting | typeof FOV.PreciseShadowcasting>,
  eye: Cell,
): Cell[] {
  const [eyeX, eyeY] = [xOf(eye), yOf(eye)];
  const seen: Cell[] = [];
  // The least radius that takes in the whole hall. Recursive's is round, and Precise's square.
  const [across, down] = [Math.max(eyeX + 1, SIDE - eyeX), Math.max(eyeY + 1, SIDE - eyeY)];
  const isRound = caster instanceof FOV.RecursiveShadowcasting;
  const radius = isRound ? Math.ceil(Math.hypot(across, down)) : Math.max(across, down);
  caster.compute(eyeX, eyeY, radius, (x, y) => seen.push(cellAt(x, y)));
  return seen;
}

const timeAll = once(() => {
  const { pillars, viewers } = drawHall();
  const open = Uint8Array.from(HALL, (cell) => Number(!pillars.has(cell)));
  const letsLightBy = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < SIDE && y < SIDE && open[y * SIDE + x] === 1;
  const precise = new FOV.PreciseShadowcasting(letsLightBy);
  const recursive = new FOV.RecursiveShadowcasting(letsLightBy);
  const map = Obstacles.rock(CORNER, SIDE, SIDE);
  for (const cell of HALL) map.setSolid(cell, pillars.has(cell));

  const byLines = { blocksCell: (cell: Cell) => pillars.has(cell), blocksEdge: () => false };
  let cellsSeen = 0;
  for (const eye of viewers) {
    const seen = inReadingOrder(fieldOfView(map, eye).filter((cell) => map.has(cell)));
    check(`${seen}` === `${HALL.filter((cell) => canSee(byLines, eye, cell))}`, 'Sight is not exact.');
    cellsSeen += seen.length;
  }

  const timed = (look: (eye: Cell) => Cell[]) => (): number =>
    (millisecondsOf(() => viewers.map(look)) * 1000) / VIEWERS;
  const times = race(ROUNDS, {
    ours: timed((eye) => fieldOfView(map, eye)),
    precise: timed((eye) => seenByPeer(precise, eye)),
    recursive: timed((eye) => seenByPeer(recursive, eye)),
  });
  return { ...times, cellsSeen: Math.round(cellsSeen / VIEWERS) };
});

async function against(peer: 'precise' | 'recursive'): Promise<Measurement> {
  const { ours, cellsSeen, [peer]: theirs } = timeAll();
  return { ours, peer: theirs, notes: { 'times as fast': theirs / ours, 'cells seen': cellsSeen } };
}

export const rows: Row[] = [
  {
    name: 'sight: one viewer in a 60×60 hall, against rot-js PreciseShadowcasting',
    unit: 'µs',
    target: timesAsFast(5),
    measure: () => against('precise'),
  },
  {
    name: 'sight: the same, against rot-js RecursiveShadowcasting',
    unit: 'µs',
    target: timesAsFast(1),
    measure: () => against('recursive'),
  },
];
