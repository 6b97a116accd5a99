import { memo, type ReactNode } from 'react';
import { ICON_SIZE, iconPaths } from '../ui/icon-paths.ts';
import { upTo } from '../ui/positioned.ts';
import { archStones, floorStones, gateOutline, type Stone, scatter, wallStones } from './stonework.ts';

const VAULT_COLOURS = [
  '#0d0709',
  '#1a0a0b',
  '#2e0f0d',
  '#4d170f',
  '#7a2610',
  '#b04214',
  '#e8742a',
  '#ffc26b',
];

function Stones({ stones, lightness }: { stones: Stone[]; lightness: number }): ReactNode {
  return (
    <g stroke="#07070a" strokeWidth="4" strokeLinejoin="round">
      {stones.map(({ points, shade }) => (
        <polygon key={points} points={points} fill={`hsl(228 10% ${lightness + shade * 7}%)`} />
      ))}
    </g>
  );
}

interface EmblemProps {
  name: string;
  x: number;
  y: number;
  size: number;
  fill: string;
}

function Emblem({ name, x, y, size, fill }: EmblemProps): ReactNode {
  const transform = `translate(${x - size / 2} ${y - size / 2}) scale(${size / ICON_SIZE})`;
  return <path d={iconPaths(name).join('')} transform={transform} fill={fill} />;
}

/** Vault after vault, down to the fire before which something waits. */
function Depths(): ReactNode {
  return (
    <g clipPath="url(#gate)">
      {VAULT_COLOURS.map((colour, depth) => {
        const scale = 0.85 ** depth;
        return (
          <path
            key={colour}
            d={gateOutline()}
            transform={`translate(0 ${-120 * (1 - scale)}) scale(${scale})`}
            fill={colour}
            stroke="#0006"
            strokeWidth="5"
          />
        );
      })}
      <circle cy="-140" r="210" fill="url(#glow)" opacity="0.7" />
      <Emblem name="grim-reaper" x={0} y={-138} size={118} fill="#120607" />
    </g>
  );
}

function Portcullis(): ReactNode {
  return (
    <g clipPath="url(#gate)" fill="#08080b" stroke="#4a3226" strokeWidth="1.2">
      {upTo(9).map((bar) => (
        <path key={bar} d={`M${-157 + bar * 38} -470h10v170h3l-8 30l-8 -30h3z`} />
      ))}
      {[-420, -374, -328].map((y) => (
        <rect key={y} x="-175" y={y} width="350" height="9" />
      ))}
    </g>
  );
}

function Torch({ x }: { x: number }): ReactNode {
  return (
    <g transform={`translate(${x} -290)`}>
      <circle r="290" fill="url(#glow)" className="title-light" />
      <circle cy="-16" r="90" fill="url(#glow)" opacity="0.8" />
      <path d="M-17 12h34l-7 20h-4l-3 72h-6l-3 -72h-4zM-13 62h26v8h-26z" fill="#0c0a0b" />
      <path d="M-14 12C-34 -14 -8 -28 -10 -52C0 -44 2 -58 0 -76C26 -48 32 -12 14 12Z" fill="#ff8a2a" />
      <path d="M-8 12C-18 -6 0 -18 2 -40C16 -20 18 -2 8 12Z" fill="#ffe6a3" />
    </g>
  );
}

function Embers(): ReactNode {
  return upTo(46).map((ember) => (
    <circle
      key={ember}
      cx={scatter(ember) * 760 - 400}
      cy={60 - scatter(ember + 0.3) * 600}
      r={0.7 + scatter(ember + 0.6) * 1.5}
      fill="#ffb35c"
      opacity={0.2 + scatter(ember + 0.9) * 0.6}
    />
  ));
}

/** The dungeon's gate. It never moves, so that an idle window draws nothing. */
export const TitleArt = memo(function TitleArt(): ReactNode {
  return (
    <svg
      className="title-art"
      viewBox="-900 -600 1280 720"
      preserveAspectRatio="xMaxYMid slice"
      aria-hidden="true"
    >
      <defs>
        <clipPath id="gate">
          <path d={gateOutline()} />
        </clipPath>
        <radialGradient id="glow">
          <stop stopColor="#ffab52" stopOpacity="0.75" />
          <stop offset="0.4" stopColor="#e0702a" stopOpacity="0.3" />
          <stop offset="1" stopColor="#b03c14" stopOpacity="0" />
        </radialGradient>
        <radialGradient id="gloom" gradientUnits="userSpaceOnUse" cx="0" cy="-220" r="800">
          <stop offset="0.3" stopColor="#06060a" stopOpacity="0" />
          <stop offset="0.65" stopColor="#06060a" stopOpacity="0.74" />
          <stop offset="1" stopColor="#06060a" stopOpacity="0.92" />
        </radialGradient>
        <filter id="grit" x="0" y="0" width="1" height="1">
          <feTurbulence type="fractalNoise" baseFrequency="0.045" numOctaves="4" stitchTiles="stitch" />
          <feColorMatrix values="0 0 0 0 0  0 0 0 0 0  0 0 0 0 0  1.5 0 0 0 -0.5" />
        </filter>
        <pattern id="weathering" width="256" height="256" patternUnits="userSpaceOnUse">
          <rect width="256" height="256" filter="url(#grit)" />
        </pattern>
      </defs>
      <Stones stones={wallStones()} lightness={17} />
      <Stones stones={floorStones()} lightness={13} />
      <Stones stones={archStones()} lightness={27} />
      <rect x="-900" y="-600" width="1280" height="720" fill="url(#weathering)" />
      <Emblem name="horned-skull" x={0} y={-506} size={78} fill="#0b0a0d" />
      <Emblem name="horned-skull" x={0} y={-509} size={78} fill="#b3a68a" />
      <Depths />
      <Portcullis />
      <ellipse cy="10" rx="420" ry="130" fill="url(#glow)" className="title-light" />
      <Torch x={-305} />
      <Torch x={305} />
      <Embers />
      <rect x="-900" y="-600" width="1280" height="720" fill="url(#gloom)" />
    </svg>
  );
});
