import type { ReactNode } from 'react';
import { scatter } from '../../home/stonework.ts';
import { ICON_SIZE, iconPaths } from '../../ui/icon-paths.ts';
import { upTo } from '../../ui/positioned.ts';
import { INK, LAMPLIGHT, SCENE, TIMBER } from './scene.ts';

interface Spot {
  x: number;
  y: number;
}

/** An icon standing on that spot. */
export function Prop({
  name,
  x,
  y,
  size,
  fill,
}: Spot & { name: string; size: number; fill: string }): ReactNode {
  const transform = `translate(${x - size / 2} ${y - size}) scale(${size / ICON_SIZE})`;
  return <path d={iconPaths(name).join('')} transform={transform} fill={fill} />;
}

export function Glow({ x, y, radius, squash = 1 }: Spot & { radius: number; squash?: number }): ReactNode {
  return <ellipse cx={x} cy={y} rx={radius} ry={radius * squash} fill="url(#town-glow)" />;
}

export function Pane({ x, y, width = 22, lit = true }: Spot & { width?: number; lit?: boolean }): ReactNode {
  const height = 28;
  return (
    <g transform={`translate(${x} ${y})`}>
      {lit && <Glow x={width / 2} y={height / 2} radius={42} />}
      <rect
        width={width}
        height={height}
        fill={lit ? LAMPLIGHT : '#141826'}
        stroke={TIMBER}
        strokeWidth="3"
      />
      <path d={`M${width / 2} 0v${height}M0 ${height / 2}h${width}`} stroke={TIMBER} strokeWidth="1.8" />
    </g>
  );
}

export function Lantern({ x, y }: Spot): ReactNode {
  return (
    <g transform={`translate(${x} ${y})`}>
      <Glow x={0} y={0} radius={80} />
      <path d="M-5 -7h10l-1.5 15h-7z" fill="#fff0c2" stroke={INK} strokeWidth="1.5" />
      <path d="M-8 -7l8 -7l8 7z" fill={INK} />
    </g>
  );
}

/** The outline of a doorway or a window with a pointed top, standing on that spot. */
export function arch({ x, y }: Spot, width: number, height: number): string {
  const half = width / 2;
  const spring = y - height + width * 0.75;
  const bend = spring - half;
  return `M${x - half} ${y}V${spring}Q${x - half} ${bend} ${x} ${y - height}Q${x + half} ${bend} ${x + half} ${spring}V${y}Z`;
}

function ridge(seed: number, base: number, height: number, step: number): string {
  const peaks = upTo(Math.ceil(SCENE.width / step) + 1).map((peak) => {
    const swell = 0.55 + 0.45 * Math.sin(peak * 0.5 + seed);
    return `L${peak * step} ${(base - height * (swell * 0.7 + scatter(seed + peak) * 0.3)).toFixed(0)}`;
  });
  return `M0 ${SCENE.height}${peaks.join('')}V${SCENE.height}Z`;
}

function Paints(): ReactNode {
  return (
    <defs>
      <linearGradient id="town-sky" x2="0" y2="1">
        <stop stopColor="#090c1f" />
        <stop offset="0.35" stopColor="#222648" />
        <stop offset="0.56" stopColor="#6b4058" />
        <stop offset="0.68" stopColor="#d9824a" />
      </linearGradient>
      <radialGradient id="town-glow">
        <stop stopColor="#ffb45c" stopOpacity="0.55" />
        <stop offset="0.4" stopColor="#f08a35" stopOpacity="0.2" />
        <stop offset="1" stopColor="#e0702a" stopOpacity="0" />
      </radialGradient>
      <linearGradient id="town-shade">
        <stop stopColor="#05050c" stopOpacity="0" />
        <stop offset="1" stopColor="#05050c" stopOpacity="0.45" />
      </linearGradient>
      <radialGradient id="town-dusk" cx="0.62" cy="0.58" r="0.72">
        <stop offset="0.5" stopColor="#05050a" stopOpacity="0" />
        <stop offset="1" stopColor="#05050a" stopOpacity="0.8" />
      </radialGradient>
      <pattern id="town-stone" width="36" height="24" patternUnits="userSpaceOnUse">
        <rect width="36" height="24" fill="#23232f" />
        <path d="M1 1h21v10H1zM-8 13h17v10H-8zM28 13h17v10H28z" fill="#474759" />
        <path d="M24 1h11v10H24zM11 13h15v10H11z" fill="#3c3d4e" />
      </pattern>
      <pattern id="town-tiles" width="14" height="18" patternUnits="userSpaceOnUse">
        <path
          d="M0 3q7 10 14 0M-7 12q7 10 14 0q7 10 14 0"
          fill="none"
          stroke="#000"
          strokeOpacity="0.4"
          strokeWidth="1.5"
        />
      </pattern>
    </defs>
  );
}

/** Dusk over the mountains, behind whatever stands before it. It never moves, so an idle window draws nothing. */
export function Landscape({ children }: { children: ReactNode }): ReactNode {
  const { width, height } = SCENE;
  return (
    <svg
      className="town-art"
      viewBox={`0 0 ${width} ${height}`}
      preserveAspectRatio="xMaxYMid slice"
      aria-hidden="true"
    >
      <Paints />
      <rect width={width} height={height} fill="url(#town-sky)" />
      {upTo(110).map((star) => (
        <circle
          key={star}
          cx={scatter(star) * width}
          cy={scatter(star + 0.4) * 290}
          r={0.5 + scatter(star + 0.7) * 0.9}
          fill="#e8ecff"
          opacity={0.15 + scatter(star + 0.2) * 0.6}
        />
      ))}
      <path d="M1176 96a36 36 0 1 0 30 58a32 32 0 0 1 -30 -58z" fill="#f3ead0" />
      <path d={ridge(3, 440, 170, 46)} fill="#3a3050" />
      <path d={ridge(11, 470, 120, 34)} fill="#26233c" />
      {children}
      <rect width={width} height={height} fill="url(#town-dusk)" />
    </svg>
  );
}
