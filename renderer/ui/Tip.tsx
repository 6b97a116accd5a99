import { Tooltip } from 'radix-ui';
import type { ReactElement, ReactNode } from 'react';

interface Props {
  content: ReactNode;
  side?: 'top' | 'right' | 'bottom' | 'left';
  /** The pointer may enter it, to follow a link. Otherwise clicks pass through to what it covers. */
  interactive?: boolean;
  children: ReactElement;
}

export function Tip({ content, side = 'top', interactive = false, children }: Props): ReactNode {
  return (
    <Tooltip.Root disableHoverableContent={!interactive}>
      <Tooltip.Trigger asChild>{children}</Tooltip.Trigger>
      {content && (
        <Tooltip.Portal>
          <Tooltip.Content
            className={interactive ? 'tip' : 'tip tip-passive'}
            side={side}
            sideOffset={8}
            collisionPadding={8}
          >
            {content}
          </Tooltip.Content>
        </Tooltip.Portal>
      )}
    </Tooltip.Root>
  );
}
