import { DropdownMenu } from 'radix-ui';
import type { ComponentProps, KeyboardEvent, ReactElement, ReactNode } from 'react';
import { Icon } from './Icon.tsx';

interface MenuProps {
  trigger: ReactElement;
  side?: 'top' | 'bottom' | 'left';
  className?: string;
  onClose?(): void;
  children: ReactNode;
}

/** Some menus are laid out in rows, and the kit knows only up and down. */
function stepSideways({ key, target, currentTarget }: KeyboardEvent<HTMLElement>): void {
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
  const items = [...currentTarget.querySelectorAll<HTMLElement>('.menu-item')];
  items[items.indexOf(target as HTMLElement) + (key === 'ArrowRight' ? 1 : -1)]?.focus();
}

export function Menu({ trigger, side = 'bottom', className = '', onClose, children }: MenuProps): ReactNode {
  // A modal menu would lock scrolling with a style element, which the CSP refuses.
  return (
    <DropdownMenu.Root modal={false} onOpenChange={(open) => !open && onClose?.()}>
      <DropdownMenu.Trigger asChild>{trigger}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={`menu ${className}`}
          side={side}
          sideOffset={8}
          collisionPadding={8}
          onKeyDown={stepSideways}
        >
          {children}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

interface ItemProps extends ComponentProps<typeof DropdownMenu.Item> {
  icon?: string | undefined;
  detail?: ReactNode;
}

export function MenuItem({ icon, detail, children, ...rest }: ItemProps): ReactNode {
  return (
    <DropdownMenu.Item className="menu-item" {...rest}>
      {icon && <Icon name={icon} />}
      <span>
        {children}
        {detail && <small>{detail}</small>}
      </span>
    </DropdownMenu.Item>
  );
}

export const MenuSeparator = (): ReactNode => <DropdownMenu.Separator className="menu-separator" />;
