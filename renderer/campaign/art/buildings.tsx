import type { ReactNode } from 'react';
import { upTo } from '../../ui/positioned.ts';
import { arch, Glow, Lantern, Pane, Prop } from './parts.tsx';
import { FRONTS, INK, LAMPLIGHT, SCENE, TIMBER } from './scene.ts';

const STONE = 'url(#town-stone)';
const STOREY = 62;

/** Its children are drawn from its bottom left corner. */
function Plot({ left, children }: { left: number; children: ReactNode }): ReactNode {
  return <g transform={`translate(${left} ${SCENE.ground})`}>{children}</g>;
}

function Roof({ outline, colour }: { outline: string; colour: string }): ReactNode {
  return (
    <>
      <path d={outline} fill={colour} stroke={INK} strokeWidth="3" strokeLinejoin="round" />
      <path d={outline} fill="url(#town-tiles)" />
      <path d={outline} fill="url(#town-shade)" />
    </>
  );
}

interface HouseProps {
  left: number;
  width: number;
  /** Above the ground floor. */
  storeys: number;
  plaster: string;
  tiles: string;
  children?: ReactNode;
}

/** Half-timbered storeys on a stone ground floor, under a gable. */
export function House({ left, width, storeys, plaster, tiles, children }: HouseProps): ReactNode {
  const eaves = -STOREY * (storeys + 1) - 10;
  const bay = width / 4;
  const frame = `M0 0h${width}v${STOREY}H0zM${bay} 0v${STOREY}L0 0M${bay * 2} 0v${STOREY}M${width} 0L${bay * 3} ${STOREY}V0`;
  return (
    <Plot left={left}>
      <rect x={width - 46} y={eaves - 92} width="20" height="70" fill={STONE} stroke={INK} strokeWidth="2" />
      <rect x="6" y="-74" width={width - 12} height="74" fill={STONE} stroke={INK} strokeWidth="2" />
      {upTo(storeys).map((storey) => (
        <g key={storey} transform={`translate(0 ${eaves + storey * STOREY})`}>
          <rect width={width} height={STOREY} fill={plaster} />
          <rect width={width} height={STOREY} fill="url(#town-shade)" />
          <path d={frame} fill="none" stroke={TIMBER} strokeWidth="5" strokeLinejoin="round" />
          <Pane x={bay * 1.5 - 11} y={16} />
          <Pane x={bay * 2.5 - 11} y={16} lit={storey === storeys - 1} />
        </g>
      ))}
      <Roof
        outline={`M-12 ${eaves + 2}L24 ${eaves - 66}H${width - 24}L${width + 12} ${eaves + 2}Z`}
        colour={tiles}
      />
      <path
        d={`M${width / 2 - 22} ${eaves - 8}v-26l22 -22l22 22v26z`}
        fill={plaster}
        stroke={TIMBER}
        strokeWidth="4"
      />
      <circle cx={width / 2} cy={eaves - 27} r="8" fill={LAMPLIGHT} stroke={TIMBER} strokeWidth="3" />
      {children}
    </Plot>
  );
}

/** The ground floor of a house that has nothing to offer. */
export function ShutFront(): ReactNode {
  return (
    <>
      <path d={arch({ x: 42, y: 0 }, 32, 56)} fill="#43301f" stroke={INK} strokeWidth="4" />
      <Pane x={86} y={-52} />
    </>
  );
}

function Doorway({ x, width, height }: { x: number; width: number; height: number }): ReactNode {
  return (
    <>
      <Glow x={x} y={14} radius={110} squash={0.35} />
      <path d={arch({ x, y: 0 }, width, height)} fill="#e8923c" stroke={INK} strokeWidth="5" />
      <path d={arch({ x, y: 0 }, width - 14, height - 12)} fill={LAMPLIGHT} />
      <Glow x={x} y={-height / 2} radius={height * 1.2} />
    </>
  );
}

export function Tavern(): ReactNode {
  return (
    <House {...FRONTS.tavern} storeys={2} plaster="#8d7658" tiles="#6b2f2a">
      <Pane x={88} y={-54} width={46} />
      <Doorway x={48} width={36} height={60} />
      <circle cx="80" cy="-80" r="19" fill={TIMBER} stroke="#b8924a" strokeWidth="2" />
      <Prop name="beer-stein" x={80} y={-68} size={24} fill="#e8c673" />
      <Prop name="barrel" x={142} y={8} size={36} fill="#7a5330" />
    </House>
  );
}

export function Shop(): ReactNode {
  return (
    <House {...FRONTS.shop} storeys={1} plaster="#7d7f72" tiles="#2f4a55">
      <Glow x={80} y={14} radius={120} squash={0.3} />
      <rect x="18" y="-58" width="124" height="58" fill="#d98a3a" stroke={TIMBER} strokeWidth="4" />
      <Glow x={80} y={-34} radius={90} />
      {['broadsword', 'checked-shield', 'bow-arrow', 'round-bottom-flask'].map((name, shelf) => (
        <Prop key={name} name={name} x={37 + shelf * 29} y={-21} size={25} fill={TIMBER} />
      ))}
      <rect x="14" y="-20" width="132" height="22" fill="#4a2f1c" stroke={INK} strokeWidth="2" />
      {upTo(8).map((stripe) => (
        <path
          key={stripe}
          d={`M${12 + stripe * 17} -78h17L${20 + stripe * 20} -56q-10 12 -20 0z`}
          fill={stripe % 2 ? '#d8c9a3' : '#9a3530'}
          stroke={INK}
        />
      ))}
    </House>
  );
}

export function Temple(): ReactNode {
  const { left, width } = FRONTS.temple;
  const middle = width / 2;
  const nave = `M14 0V-150L${middle} -212L${width - 14} -150V0Z`;
  return (
    <Plot left={left}>
      <rect x={middle - 24} y="-262" width="48" height="90" fill={STONE} stroke={INK} strokeWidth="2" />
      <path d={arch({ x: middle, y: -220 }, 18, 32)} fill={LAMPLIGHT} stroke={INK} strokeWidth="3" />
      <Roof outline={`M${middle - 32} -260L${middle} -334L${middle + 32} -260Z`} colour="#39406b" />
      <path d={nave} fill={STONE} stroke={INK} strokeWidth="2" />
      <path d={nave} fill="#c9c4e6" opacity="0.14" />
      <path d={nave} fill="url(#town-shade)" />
      <path d={`M6 -143L${middle} -214L${width - 6} -143`} fill="none" stroke="#6d6d85" strokeWidth="7" />
      {[0, width - 20].map((x) => (
        <path key={x} d={`M${x} 0v-150l10 -34l10 34V0z`} fill="#4c4c61" stroke={INK} strokeWidth="2" />
      ))}
      <Glow x={middle} y={-138} radius={80} />
      <g transform={`translate(${middle} -138)`} stroke={INK} strokeWidth="2">
        <circle r="30" fill="#2b3f7d" strokeWidth="4" />
        {upTo(8).map((petal) => (
          <ellipse
            key={petal}
            cy="-17"
            rx="6.5"
            ry="11"
            transform={`rotate(${petal * 45})`}
            fill={petal % 2 ? '#8fd0f5' : '#f08a6a'}
          />
        ))}
        <circle r="7" fill={LAMPLIGHT} />
      </g>
      {[36, width - 36].map((x) => (
        <path key={x} d={arch({ x, y: -44 }, 13, 48)} fill="#8fd0f5" stroke={INK} strokeWidth="3" />
      ))}
      <Doorway x={middle} width={46} height={86} />
      <Prop name="candles" x={middle} y={-4} size={30} fill="#8a4a1c" />
      <path d={`M${middle - 38} 0h76v6h8v7h-92v-7h8z`} fill="#57566a" stroke={INK} strokeWidth="1.5" />
    </Plot>
  );
}

export function Butts(): ReactNode {
  return (
    <Plot left={FRONTS.yard.left}>
      <Glow x={74} y={4} radius={110} squash={0.35} />
      <path d="M22 6L42 -60L62 6M42 -60V2" fill="none" stroke={TIMBER} strokeWidth="4" />
      {[24, 18, 12, 6].map((radius, ring) => (
        <circle
          key={radius}
          cx="42"
          cy="-42"
          r={radius}
          fill={ring % 2 ? '#9a3530' : '#d8c9a3'}
          stroke={INK}
        />
      ))}
      <path d="M43 -43l22 -13m-2 -4l2 4l5 1" fill="none" stroke={INK} strokeWidth="2" />
      <g transform="translate(110 6)" stroke={INK} strokeWidth="1.5" strokeLinejoin="round">
        <path d="M-3 0v-48h-25v-6h56v6H3V0z" fill="#7a5330" />
        <path d="M-12 -56h24l-2 18l4 16h-28l4 -16z" fill="#c29a55" />
        <path d="M-10 -38h20" strokeWidth="3" />
        <path d="M-8 -57v-12q8 -11 16 0v12z" fill="#9fabbf" />
        <path d="M-5 -66h10" strokeWidth="2.5" />
        <path d="M-35 -60h18v11q0 9 -9 13q-9 -4 -9 -13z" fill="#39406b" />
        <path d="M24 -44v-32l2 -5l2 5v32zM19 -56h14" fill="#ccd4e0" />
      </g>
    </Plot>
  );
}

export function Yard(): ReactNode {
  const { left, width } = FRONTS.yard;
  return (
    <>
      <Plot left={left}>
        <path d="M128 -60v-112" stroke={TIMBER} strokeWidth="4" />
        <path d="M126 -170q-24 -4 -56 12q30 4 56 16z" fill="#9a3530" stroke={INK} />
        {upTo(Math.ceil(width / 12) + 1).map((stake) => (
          <path
            key={stake}
            d={`M${stake * 12 - 6} 0v${-76 - (stake % 3) * 4}l6 -12l6 12V0z`}
            fill={stake % 2 ? '#43301f' : '#503a25'}
            stroke={INK}
            strokeWidth="1.5"
          />
        ))}
        <Lantern x={76} y={-66} />
      </Plot>
      <Butts />
    </>
  );
}

export const battlements = (left: number, width: number, top: number): string =>
  `M${left} 0V${top}${'h12v12h8v-12'.repeat(Math.floor((width - 12) / 20))}H${left + width}V0Z`;

export function Gatehouse(): ReactNode {
  const { left, width } = FRONTS.gate;
  const middle = width / 2;
  return (
    <Plot left={left}>
      <path d={battlements(26, 112, -176)} fill={STONE} stroke={INK} strokeWidth="2" />
      <path d={arch({ x: middle, y: 0 }, 72, 122)} fill="#6b4058" stroke="#6d6d85" strokeWidth="7" />
      <path d={`M${middle - 32} 0v-48l16 -12l14 9l18 -18l16 16V0z`} fill="#26233c" />
      <path d={`M${middle - 26} 0q24 -18 28 -44q6 26 24 44z`} fill="#8a6a55" />
      {[-22, -11, 0, 11, 22].map((bar) => (
        <path
          key={bar}
          d={`M${middle + bar} ${-120 + Math.abs(bar) * 0.8}V-76`}
          stroke={INK}
          strokeWidth="3"
        />
      ))}
      <path d={`M${middle - 30} -88h60`} stroke={INK} strokeWidth="3" />
      {[0, width - 42].map((x) => (
        <g key={x} transform={`translate(${x} 0)`}>
          <rect y="-206" width="42" height="206" fill={STONE} stroke={INK} strokeWidth="2" />
          <rect y="-206" width="42" height="206" fill="url(#town-shade)" />
          <Roof outline="M-8 -204L21 -266L50 -204Z" colour="#6b2f2a" />
          <path d={arch({ x: 21, y: -158 }, 9, 28)} fill={LAMPLIGHT} stroke={INK} strokeWidth="2" />
          <Lantern x={21} y={-74} />
        </g>
      ))}
      <Prop name="checked-shield" x={middle} y={-130} size={28} fill="#b8924a" />
    </Plot>
  );
}
