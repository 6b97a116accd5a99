import type { ReactNode } from 'react';
import { Icon } from '../../ui/Icon.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { STATS, type StatName } from '../look.ts';

export function Stat({
  name,
  label,
  children,
}: {
  name: StatName;
  label: string;
  children: ReactNode;
}): ReactNode {
  const { icon, colour } = STATS[name];
  return (
    <span className="relic-stat" data-stat={name} style={tinted(colour)} title={label}>
      <Icon name={icon} />
      <span className="visually-hidden">{label}</span>
      <b>{children}</b>
    </span>
  );
}
