import { memo, type ReactNode } from 'react';
import { scatter } from '../../home/stonework.ts';
import { upTo } from '../../ui/positioned.ts';
import { battlements, Gatehouse, House, Shop, ShutFront, Tavern, Temple, Yard } from './buildings.tsx';
import { Landscape, Prop } from './parts.tsx';
import { INK, LAMPLIGHT, SCENE } from './scene.ts';

const COBBLE_SHADES = ['#33313d', '#2b2a35', '#3b3744'];

function FarRoofs(): ReactNode {
  return upTo(21).map((house) => {
    const [x, width] = [house * 50 - 10, 48 + scatter(house) * 22];
    const eaves = SCENE.ground - 110 - scatter(house + 0.5) * 70;
    return (
      <g key={house}>
        <path
          d={`M${x} ${SCENE.ground}V${eaves}h-4l${width / 2 + 4} -38l${width / 2 + 4} 38h-4V${SCENE.ground}z`}
          fill="#171628"
        />
        <rect
          x={x + width / 2 - 3}
          y={eaves - 6}
          width="6"
          height="9"
          fill={LAMPLIGHT}
          opacity={scatter(house + 0.8) * 0.8}
        />
      </g>
    );
  });
}

/** Rows that widen as they come nearer, as one path for each shade. */
function cobbles(shade: number): string {
  const stones: string[] = [];
  for (let row = 0, y = SCENE.ground + 3; y < SCENE.height + 12; row++) {
    const depth = 2.4 + row * 0.62;
    const width = depth * 3.4;
    for (let x = -scatter(row) * width; x < SCENE.width + width; x += width * 2 + 2) {
      if (Math.floor(scatter(x + y) * COBBLE_SHADES.length) !== shade) continue;
      const [across, down] = [width.toFixed(1), depth.toFixed(1)];
      const sweep = `a${across} ${down} 0 0 0`;
      stones.push(
        `M${x.toFixed(1)} ${y.toFixed(1)}${sweep} ${2 * Number(across)} 0${sweep} ${-2 * Number(across)} 0`,
      );
    }
    y += depth * 2 + 0.6;
  }
  return stones.join('');
}

export const TownArt = memo(function TownArt(): ReactNode {
  const { width, height, ground } = SCENE;
  return (
    <Landscape>
      <FarRoofs />
      <g transform={`translate(0 ${ground})`}>
        <path d={battlements(900, 392, -132)} fill="url(#town-stone)" />
        <path d={battlements(900, 392, -132)} fill={INK} opacity="0.55" />
      </g>
      <rect y={ground} width={width} height={height - ground} fill="#16151d" />
      {COBBLE_SHADES.map((fill, shade) => (
        <path key={fill} d={cobbles(shade)} fill={fill} />
      ))}
      <House left={-40} width={150} storeys={2} plaster="#5f5a55" tiles="#3b3550">
        <ShutFront />
      </House>
      <House left={122} width={140} storeys={1} plaster="#746047" tiles="#55302b">
        <ShutFront />
      </House>
      <House left={272} width={140} storeys={1} plaster="#5d6660" tiles="#4a3a2b">
        <ShutFront />
      </House>
      <Yard />
      <Tavern />
      <Shop />
      <Temple />
      <Gatehouse />
      <Prop name="raven" x={650} y={ground - 199} size={20} fill={INK} />
    </Landscape>
  );
});
