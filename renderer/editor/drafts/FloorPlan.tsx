import { memo, type ReactNode } from 'react';

/** A map's floor in outline, one shade for each of a few tiles in turn. */
export const FloorPlan = memo(function FloorPlan({ rows }: { rows: readonly string[] }): ReactNode {
  const paths = ['', '', ''];
  for (const [y, row] of rows.entries()) {
    for (const { 0: run, index } of row.matchAll(/([^. ])\1*/g)) {
      paths[run.charCodeAt(0) % paths.length] += `M${index} ${y}h${run.length}v1h-${run.length}z`;
    }
  }
  const width = Math.max(1, ...rows.map((row) => row.length));
  return (
    <svg className="floor-plan" viewBox={`0 0 ${width} ${Math.max(1, rows.length)}`} aria-hidden="true">
      <path d={paths[0]} opacity="0.6" />
      <path d={paths[1]} opacity="0.8" />
      <path d={paths[2]} />
    </svg>
  );
});
