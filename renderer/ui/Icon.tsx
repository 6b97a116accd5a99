import { memo, type ReactNode, useSyncExternalStore } from 'react';
import { ICON_SIZE, iconPaths, onIconsLoaded } from './icon-paths.ts';

/** A game-icons picture in the current text colour. It is decoration: put its meaning in text beside it. */
export const Icon = memo(function Icon({
  name,
  className = '',
}: {
  name: string;
  className?: string;
}): ReactNode {
  const paths = useSyncExternalStore(onIconsLoaded, () => iconPaths(name));
  return (
    <svg
      className={`icon ${className}`}
      viewBox={`0 0 ${ICON_SIZE} ${ICON_SIZE}`}
      fill="currentColor"
      aria-hidden="true"
    >
      {paths.map((path) => (
        <path key={path} d={path} />
      ))}
    </svg>
  );
});
