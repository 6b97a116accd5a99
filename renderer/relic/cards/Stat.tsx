import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { STATS, type StatName } from '../look.ts';

export function Stat({
  name,
  label,
  isNamed = false,
  children,
}: {
  name: StatName;
  label: string;
  /** Its name is written out, and not only in its tip. */
  isNamed?: boolean;
  children: ReactNode;
}): ReactNode {
  const { icon, colour } = STATS[name];
  return (
    <span className="relic-stat" data-stat={name} style={tinted(colour)} title={label}>
      <Icon name={icon} />
      <b>{children}</b>
      <span className={isNamed ? 'relic-stat-name' : 'visually-hidden'}>{label}</span>
    </span>
  );
}
