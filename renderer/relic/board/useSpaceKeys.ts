import type { RefObject } from 'react';
import type { Direction } from '../../../shared/grid/cell.ts';
import type { RelicView } from '../../../shared/relic/view/schema.ts';
import { including } from '../../board/camera/framing.ts';
import { centreOf } from '../../board/geometry.ts';
import { ARROWS, CAMERA_KEYS, panBy, useBoardKeys } from '../../board/input/useKeys.ts';
import { type RelicScene, spacesIn } from './scene.ts';

type Space = ReturnType<typeof spacesIn>[number];

const LIT_KEYS: Record<string, number> = { PageDown: 1, PageUp: -1 };
/** An arrow would rather go this many spaces further than stray one from its line. */
const STRAYING_COST = 3;

function neighbour(spaces: Space[], from: Space, [dx, dy]: Direction): Space | undefined {
  const origin = centreOf(from.box);
  const ahead = spaces.flatMap((space) => {
    const centre = centreOf(space.box);
    const [x, y] = [centre.x - origin.x, centre.y - origin.y];
    const along = x * dx + y * dy;
    return along > 0 ? { space, cost: along + STRAYING_COST * Math.abs(x * dy - y * dx) } : [];
  });
  return ahead.sort((one, other) => one.cost - other.cost)[0]?.space;
}

/** The dungeon board's keys. The cursor is the focus, on one of the mirror's buttons. */
export function useSpaceKeys(
  mirror: RefObject<HTMLElement | null>,
  scene: RelicScene,
  view: RelicView,
): void {
  function focus(space: Space | undefined): void {
    if (!space) return;
    mirror.current?.querySelector<HTMLElement>(`[data-space="${space.id}"]`)?.focus({ preventScroll: true });
    scene.glideTo(including(scene.camera, [space.box]));
  }

  function actionFor(key: string, { shiftKey, target }: KeyboardEvent): (() => void) | undefined {
    const spaces = spacesIn(view);
    const current = spaces.find(({ id }) => target instanceof HTMLElement && target.dataset.space === id);
    const [arrow, cameraMove, step] = [ARROWS[key], CAMERA_KEYS[key], LIT_KEYS[key]];
    if (cameraMove) return () => cameraMove(scene);
    if (arrow && shiftKey) return () => panBy(scene.camera, arrow);
    if (arrow && current) return () => focus(neighbour(spaces, current, arrow));
    if (arrow) {
      const home = view.players[view.question?.who ?? 0]?.space;
      return () => focus(spaces.find(({ id }) => id === home) ?? spaces[0]);
    }
    if (!step) return undefined;
    const lit = spaces.filter(({ id }) => view.offers.some(({ space }) => space === id));
    const ordered = step > 0 ? lit : lit.toReversed();
    return () => focus(ordered[ordered.findIndex(({ id }) => id === current?.id) + 1] ?? ordered[0]);
  }

  useBoardKeys(actionFor, () => mirror.current?.querySelector<HTMLElement>(':focus')?.blur());
}
