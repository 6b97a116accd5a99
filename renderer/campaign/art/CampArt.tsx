import { memo, type ReactNode } from 'react';
import { scatter } from '../../home/stonework.ts';
import { upTo } from '../../ui/positioned.ts';
import { Butts } from './buildings.tsx';
import { Glow, Landscape, Lantern } from './parts.tsx';
import { INK, LAMPLIGHT, SCENE, TIMBER } from './scene.ts';

const PINE = 'M0 -100L15 -66H8L23 -36H12L31 -6H3V0H-3V-6H-31L-12 -36H-23L-8 -66H-15Z';

function Pines({ count, height, fill }: { count: number; height: number; fill: string }): ReactNode {
  return upTo(count).map((pine) => {
    const x = ((pine + scatter(pine + height)) / count) * 1110;
    const scale = (height / 100) * (0.7 + scatter(pine + count) * 0.5);
    return (
      <path
        key={pine}
        d={PINE}
        transform={`translate(${x} ${SCENE.ground + 4}) scale(${scale})`}
        fill={fill}
      />
    );
  });
}

function Tent({ x, canvas }: { x: number; canvas: string }): ReactNode {
  return (
    <g transform={`translate(${x} ${SCENE.ground + 16})`} stroke={INK} strokeWidth="2" strokeLinejoin="round">
      <path d="M-78 0Q-30 -40 0 -104Q30 -40 78 0Z" fill={canvas} />
      <path d="M-78 0Q-30 -40 0 -104Q30 -40 78 0Z" fill="url(#town-shade)" />
      <path d="M-24 0Q-6 -30 0 -70Q6 -30 24 0Z" fill="#1a110d" />
      <path d="M0 -100v-20l20 6l-20 6" fill="#9a3530" />
    </g>
  );
}

function Fire(): ReactNode {
  return (
    <g transform={`translate(690 ${SCENE.ground + 62})`}>
      <Glow x={0} y={0} radius={340} squash={0.3} />
      <Glow x={0} y={-40} radius={230} />
      <path d="M-38 6L34 -10M-34 -10L38 6" stroke={TIMBER} strokeWidth="11" strokeLinecap="round" />
      <path d="M-22 -4C-50 -40 -12 -56 -16 -90C-2 -78 4 -96 0 -120C40 -80 46 -36 22 -4Z" fill="#ff8a2a" />
      <path d="M-12 -4C-26 -28 0 -44 3 -72C24 -44 26 -22 12 -4Z" fill="#ffe6a3" />
      {upTo(18).map((spark) => (
        <circle
          key={spark}
          cx={scatter(spark) * 70 - 30}
          cy={-110 - scatter(spark + 0.5) * 150}
          r="1.3"
          fill={LAMPLIGHT}
          opacity={scatter(spark + 0.2)}
        />
      ))}
    </g>
  );
}

/** The halt between the two halves of an epic adventure. */
export const CampArt = memo(function CampArt(): ReactNode {
  const { width, height, ground } = SCENE;
  return (
    <Landscape>
      <Pines count={44} height={140} fill="#191c2c" />
      <rect y={ground} width={width} height={height - ground} fill="#1a1f19" />
      <Pines count={15} height={230} fill="#0e1418" />
      <path
        d={`M1196 ${ground}C1150 550 1060 570 940 ${height}H1240C1200 600 1190 550 1216 ${ground}Z`}
        fill="#3d332b"
      />
      <g transform={`translate(1140 ${ground + 10})`} stroke={INK} strokeWidth="2">
        <path d="M-3 0v-118h6V0z" fill="#43301f" />
        <path d="M-16 -104h56l14 11l-14 11h-56z" fill="#7a5330" />
      </g>
      <Lantern x={1140} y={ground - 118} />
      <Tent x={530} canvas="#8d7658" />
      <Tent x={840} canvas="#6f7462" />
      <Butts />
      <Fire />
    </Landscape>
  );
});
