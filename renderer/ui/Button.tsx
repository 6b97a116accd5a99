import type { ComponentProps, ReactNode } from 'react';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { Icon } from './Icon.tsx';

export interface ButtonProps extends ComponentProps<'button'> {
  tone?: 'plain' | 'primary' | 'danger' | 'quiet';
  icon?: string | undefined;
}

export function Button({ tone = 'plain', icon, className = '', children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`button button-${tone} ${className}`} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

export function CloseButton(props: ComponentProps<'button'>): ReactNode {
  const { t } = useWords();
  return (
    <Button tone="quiet" className="close-button" aria-label={t(appWords.close)} {...props}>
      <svg className="icon" viewBox="0 0 16 16" aria-hidden="true">
        <path d="M4 4l8 8M12 4l-8 8" stroke="currentColor" strokeWidth="1.8" strokeLinecap="round" />
      </svg>
    </Button>
  );
}
