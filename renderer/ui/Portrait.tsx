import type { CSSProperties, ReactNode } from 'react';
import { Icon } from './Icon.tsx';

/** Hands a hero's colour to the style sheets. */
export const tinted = (colour: string | null): CSSProperties =>
  (colour ? { '--tint': colour } : {}) as CSSProperties;

interface Props {
  icon: string;
  colour: string | null;
  /** In pixels. */
  size: number;
}

export function Portrait({ icon, colour, size }: Props): ReactNode {
  return (
    <span className="portrait" style={{ ...tinted(colour), fontSize: size }}>
      <Icon name={icon} />
    </span>
  );
}
