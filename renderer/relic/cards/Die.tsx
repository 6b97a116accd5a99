import type { ReactNode } from 'react';

/** Where each face has its pips, on a grid of three by three. */
const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/** With no face, it has yet to be rolled. */
export function Die({ face, isCard = false }: { face: number | null; isCard?: boolean }): ReactNode {
  return (
    <svg
      className="relic-die"
      data-face={face ?? 'none'}
      data-card={isCard}
      viewBox="0 0 24 24"
      role="img"
      aria-label={String(face ?? '?')}
    >
      <rect x="1" y="1" width="22" height="22" rx="4" />
      {PIPS[(face ?? 0) - 1]?.map((pip) => (
        <circle key={pip} cx={6.5 + (pip % 3) * 5.5} cy={6.5 + Math.floor(pip / 3) * 5.5} r="2.1" />
      ))}
    </svg>
  );
}
