import type { ReactNode } from 'react';
import { Button, type ButtonProps } from './Button.tsx';
import { KeyCap } from './KeyCap.tsx';
import { useShortcut } from './useShortcut.ts';

export interface KeyedButtonProps extends Omit<ButtonProps, 'onClick'> {
  chord?: string | undefined;
  onClick(): void;
}

/** A button that a key also presses, and that shows which. */
export function KeyedButton({ chord, onClick, children, ...rest }: KeyedButtonProps): ReactNode {
  useShortcut(rest.disabled ? undefined : chord, onClick);
  return (
    <Button aria-keyshortcuts={chord} onClick={onClick} {...rest}>
      {children}
      {chord && <KeyCap chord={chord} />}
    </Button>
  );
}
