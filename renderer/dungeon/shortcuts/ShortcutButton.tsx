import type { ReactNode } from 'react';
import { KeyedButton, type KeyedButtonProps } from '../../ui/KeyedButton.tsx';
import { Tip } from '../../ui/Tip.tsx';

interface Props extends KeyedButtonProps {
  /** Names it for styles and tests. */
  name: string;
  label: string;
  detail: ReactNode;
}

/** A shortcut's place on the action bar. */
export function ShortcutButton({ name, label, detail, ...rest }: Props): ReactNode {
  return (
    <Tip content={detail}>
      <KeyedButton className="slot" data-shortcut={name} {...rest}>
        <span className="offer-words">{label}</span>
      </KeyedButton>
    </Tip>
  );
}
