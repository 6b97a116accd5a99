import { Component, type ReactNode } from 'react';
import { host } from '../host/host.ts';
import { appWords } from '../locales/app.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { forgetPlace } from './place.ts';

const reload = (): void => window.location.reload();

export function ErrorScreen({ error }: { error: unknown }): ReactNode {
  const { t } = useWords();
  // This is the way out when the open game or draft itself cannot be shown.
  function leave(): void {
    forgetPlace();
    host.request('table.close', {}).then(reload, reload);
  }
  return (
    <main className="error-screen masonry" data-screen="error" role="alert">
      <Icon name="broken-skull" className="emblem" />
      <h1>{t(appWords.errorTitle)}</h1>
      <p>{t(appWords.errorText)}</p>
      <div className="row">
        <Button tone="primary" icon="clockwise-rotation" onClick={reload}>
          {t(appWords.reload)}
        </Button>
        <Button icon="dungeon-gate" onClick={leave}>
          {t(appWords.home)}
        </Button>
      </div>
      <details>
        <summary>{t(appWords.errorDetails)}</summary>
        <pre>{String(error)}</pre>
      </details>
    </main>
  );
}

export class ErrorBoundary extends Component<{ children: ReactNode }, { error: unknown }> {
  override state: { error: unknown } = { error: null };

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error };
  }

  override render(): ReactNode {
    return this.state.error ? <ErrorScreen error={this.state.error} /> : this.props.children;
  }
}
