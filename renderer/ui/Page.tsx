import type { ComponentProps, ReactNode } from 'react';
import { Button } from './Button.tsx';

interface Props extends ComponentProps<'main'> {
  screen: string;
  heading: string;
  subheading?: string;
  back: string;
  onBack(): void;
  footer?: ReactNode;
}

/** The frame of every screen between home and the table. */
export function Page({
  screen,
  heading,
  subheading,
  back,
  onBack,
  footer,
  children,
  ...rest
}: Props): ReactNode {
  return (
    <main className="page masonry" data-screen={screen} {...rest}>
      <header className="page-header">
        <Button data-back tone="quiet" icon="return-arrow" onClick={onBack}>
          {back}
        </Button>
        <h1 className="flourished">{heading}</h1>
        <p className="muted">{subheading}</p>
      </header>
      <div className="page-body">{children}</div>
      {footer && <footer className="page-footer">{footer}</footer>}
    </main>
  );
}
