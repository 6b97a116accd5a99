import { DropdownMenu } from 'radix-ui';
import {
  type ComponentProps,
  type KeyboardEvent,
  type ReactElement,
  type ReactNode,
  useRef,
  useState,
} from 'react';
import { Icon } from './Icon.tsx';
import { keyOf } from './keyboard.ts';
import { useShortcut } from './useShortcut.ts';

interface MenuProps {
  trigger: ReactElement;
  side?: 'top' | 'bottom' | 'left';
  className?: string;
  /** The key that opens it. */
  chord?: string | undefined;
  onClose?(): void;
  children: ReactNode;
}

/** Some menus are laid out in rows, and the kit knows only up and down. */
function stepSideways({ nativeEvent, target, currentTarget }: KeyboardEvent<HTMLElement>): void {
  const key = keyOf(nativeEvent);
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
  const items = [...currentTarget.querySelectorAll<HTMLElement>('.menu-item')];
  items[items.indexOf(target as HTMLElement) + (key === 'ArrowRight' ? 1 : -1)]?.focus();
}

export function Menu(props: MenuProps): ReactNode {
  const { trigger, side = 'bottom', className = '', chord, onClose, children } = props;
  const [isOpen, setOpen] = useState(false);
  const openedByChord = useRef(false);
  useShortcut(chord, () => {
    openedByChord.current = true;
    setOpen(true);
  });
  function toggle(open: boolean): void {
    setOpen(open);
    if (open) openedByChord.current = false;
    else onClose?.();
  }
  // A modal menu would lock scrolling with a style element, which the CSP refuses.
  return (
    <DropdownMenu.Root modal={false} open={isOpen} onOpenChange={toggle}>
      <DropdownMenu.Trigger asChild aria-keyshortcuts={chord}>
        {trigger}
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={`menu ${className}`}
          side={side}
          sideOffset={8}
          collisionPadding={8}
          onKeyDown={stepSideways}
          // With the focus on its button, Space would open it again and not end the turn.
          onCloseAutoFocus={(event) => openedByChord.current && event.preventDefault()}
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
