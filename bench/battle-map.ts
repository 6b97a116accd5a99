import { newCanvas } from '../main/pictures/canvas.ts';

const ROOM_SIDE = 16;
const PIXELS_A_SQUARE = 8;

async function pictureOf(side: number): Promise<string> {
  const canvas = await newCanvas(side * PIXELS_A_SQUARE, side * PIXELS_A_SQUARE);
  const context = canvas.getContext('2d');
  for (let square = 0; square < side * side; square++) {
    context.fillStyle = `hsl(${(square * 37) % 60}, 20%, ${35 + ((square * 7919) % 23)}%)`;
    const [x, y] = [square % side, Math.floor(square / side)];
    context.fillRect(x * PIXELS_A_SQUARE, y * PIXELS_A_SQUARE, PIXELS_A_SQUARE, PIXELS_A_SQUARE);
  }
  return (await canvas.encode('jpeg')).toString('base64');
}

/** A Universal VTT file, with its picture, that is covered with rooms. Each has a door to each of its neighbours. */
export async function battleMap(side: number): Promise<Uint8Array> {
  const walls: object[] = [];
  const portals: object[] = [];
  const spots = [
    (line: number, at: number) => ({ x: line, y: at }),
    (line: number, at: number) => ({ x: at, y: line }),
  ];
  for (const spot of spots) {
    for (let line = 0; line <= side; line += ROOM_SIDE) {
      for (let from = 0; from < side; from += ROOM_SIDE) {
        const along = (start: number, end: number) => [spot(line, from + start), spot(line, from + end)];
        const isRim = line === 0 || line === side;
        walls.push(...(isRim ? [along(0, ROOM_SIDE)] : [along(0, 7), along(9, ROOM_SIDE)]));
        if (!isRim) portals.push({ position: spot(line, from + 8), bounds: along(7, 9), closed: true });
      }
    }
  }
  const resolution = {
    map_origin: { x: 0, y: 0 },
    map_size: { x: side, y: side },
    pixels_per_grid: PIXELS_A_SQUARE,
  };
  const file = { format: 0.3, resolution, line_of_sight: walls, portals, image: await pictureOf(side) };
  return new TextEncoder().encode(JSON.stringify(file));
}
