import type { CSSProperties, ReactNode } from 'react';
import { Icon } from './Icon.tsx';
import { usePortrait } from './usePortrait.ts';

/** Hands a hero's colour to the style sheets. */
export const tinted = (colour: string | null): CSSProperties =>
  (colour ? { '--tint': colour } : {}) as CSSProperties;

interface Props {
  icon: string;
  /** The hash of a picture that is shown in place of the icon, once it has come. */
  picture?: string | null;
  colour: string | null;
  /** In pixels. */
  size: number;
}

function Likeness({ icon, picture }: { icon: string; picture: string }): ReactNode {
  const address = usePortrait(picture);
  return address ? <img src={address} alt="" /> : <Icon name={icon} />;
}

export function Portrait({ icon, picture, colour, size }: Props): ReactNode {
  return (
    <span className="portrait" style={{ ...tinted(colour), fontSize: size }}>
      {picture ? <Likeness icon={icon} picture={picture} /> : <Icon name={icon} />}
    </span>
  );
}
