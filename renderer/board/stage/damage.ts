import type { Box } from '../geometry.ts';

/** A texture where it lies in a frame. */
export interface Laid {
  /** Two with the same look put the same pixels in the same place. */
  look: string;
  box: Box;
}

function around(boxes: readonly Box[]): Box {
  const x = Math.min(...boxes.map((box) => box.x));
  const y = Math.min(...boxes.map((box) => box.y));
  const right = Math.max(...boxes.map((box) => box.x + box.width));
  const bottom = Math.max(...boxes.map((box) => box.y + box.height));
  return { x, y, width: right - x, height: bottom - y };
}

/** The box outside which two frames, each listed from the bottom up, look the same. Null if they do everywhere. */
export function damageBetween(before: readonly Laid[], after: readonly Laid[]): Box | null {
  const looksBefore = new Set(before.map(({ look }) => look));
  const looksAfter = new Set(after.map(({ look }) => look));
  const gone = before.filter(({ look }) => !looksAfter.has(look));
  const come = after.filter(({ look }) => !looksBefore.has(look));

  // What stays may still have changed its rank, and now cover what covered it.
  const keptBefore = before.filter(({ look }) => looksAfter.has(look));
  const keptAfter = after.filter(({ look }) => looksBefore.has(look));
  const reordered = [
    ...keptBefore.filter(({ look }, rank) => keptAfter[rank]?.look !== look),
    ...keptAfter.filter(({ look }, rank) => keptBefore[rank]?.look !== look),
  ];

  const changed = [...gone, ...come, ...reordered];
  return changed.length > 0 ? around(changed.map(({ box }) => box)) : null;
}
