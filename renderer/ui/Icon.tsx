import type { ReactNode } from 'react';
import { ICON_SIZE, iconPaths } from './icon-paths.ts';

/** A game-icons picture in the current text colour. It is decoration: put its meaning in text beside it. */
export function Icon({ name, className = '' }: { name: string; className?: string }): ReactNode {
  return (
    <svg
      className={`icon ${className}`}
      viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`}
      fill="currentColor"
      aria-hidden="true"
    >
      {iconPaths(name).map((path) => (
        <path key={path} d={path} />
      ))}
    </svg>
  );
}
