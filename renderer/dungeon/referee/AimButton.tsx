import type { ReactNode } from 'react';
import { Button } from '../../ui/Button.tsx';
import type { Aim, Aiming } from './useAim.ts';

interface Props extends Aim {
  aiming: Aiming;
  icon: string;
}

/** Takes up a tool, or puts it down again. */
export function AimButton({ aiming, icon, ...aim }: Props): ReactNode {
  const armed = aiming.aim?.id === aim.id;
  return (
    <Button
      className="button-small"
      icon={icon}
      data-tool={aim.id}
      aria-pressed={armed}
      onClick={() => aiming.setAim(armed ? null : aim)}
    >
      {aim.label}
    </Button>
  );
}
