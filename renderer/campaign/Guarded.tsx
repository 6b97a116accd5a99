import type { MouseEvent, ReactNode } from 'react';
import type { Message } from '../../shared/core/message.ts';
import { useShell } from '../app/shell.ts';
import { Said } from '../locales/language.tsx';
import { Button, type ButtonProps } from '../ui/Button.tsx';
import { Tip } from '../ui/Tip.tsx';

interface Props extends Omit<ButtonProps, 'onClick'> {
  refusal: Message | null;
  /** Shown under the pointer while it is not refused. */
  hint?: string;
  onClick(event: MouseEvent): void;
}

/** A button that, when greyed, says why under the pointer and when clicked. */
export function Guarded({ refusal, hint, onClick, ...button }: Props): ReactNode {
  const { refuse } = useShell();
  const why = refusal && (
    <p>
      <Said message={refusal} />
    </p>
  );
  return (
    <Tip content={why ?? hint} interactive={refusal !== null}>
      <Button
        {...button}
        aria-disabled={refusal !== null}
        onClick={(event) => (refusal ? refuse(refusal) : onClick(event))}
      />
    </Tip>
  );
}
