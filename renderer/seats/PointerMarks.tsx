import { type ReactNode, useEffect, useReducer } from 'react';
import type { Pointer } from '../../shared/routes/presence.ts';
import type { Camera } from '../board/camera/camera.ts';
import type { Point } from '../board/geometry.ts';
import { useWords } from '../locales/language.tsx';
import { presenceWords } from '../locales/seats.ts';
import { usePointers } from './usePointers.ts';

const ARROW = 'M0 0l1 19 5-5 4 9 4-2-4-8 7-1z';

interface Props {
  view: unknown;
  camera: Camera;
  /** Where a place lies on the map, or null if this board has none of that name. */
  pointOf(place: NonNullable<Pointer['place']>): Point | null;
}

function Mark({ pointer, camera, pointOf }: { pointer: Pointer } & Omit<Props, 'view'>): ReactNode {
  const { t } = useWords();
  const [, follow] = useReducer((count) => count + 1, 0);
  useEffect(() => camera.subscribe(follow), [camera]);
  const { place, path, name, colour } = pointer;
  const target = place === null ? null : pointOf(place);
  if (!target) return null;
  const { x, y } = camera.toScreen(target);
  const trail = path.flatMap((stop) => pointOf(stop) ?? []).map((point) => camera.toScreen(point));
  const points = trail.map((point) => `${point.x},${point.y}`).join(' ');
  return (
    <g data-pointer={place} data-path={trail.length} color={colour ?? 'var(--gold)'}>
      <polyline className="pointer-rim" points={points} />
      <polyline points={points} />
      <g transform={`translate(${x} ${y})`}>
        <path d={ARROW} />
        <text x={18} y={30}>
          {name ?? t(presenceWords.host)}
        </text>
      </g>
    </g>
  );
}

/** Over a board: where the active player points from another screen, and the walk that they have in mind. */
export function PointerMarks({ view, ...board }: Props): ReactNode {
  const pointers = usePointers(view);
  if (pointers.length === 0) return null;
  return (
    <svg className="pointer-marks" aria-hidden="true">
      {pointers.map((pointer) => (
        <Mark key={pointer.name} pointer={pointer} {...board} />
      ))}
    </svg>
  );
}
