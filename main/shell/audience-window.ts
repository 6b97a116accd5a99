import { type BrowserWindow, screen } from 'electron';
import type { Notice } from '../../shared/protocol.ts';
import type { Company } from '../../shared/routes/seats.ts';
import type { SecondWindow } from '../host/company.ts';
import type { Host } from '../host/host.ts';
import { answerRequests, notify } from './ipc.ts';
import { APP_PAGE } from './pages.ts';
import { boundsWithin } from './placement.ts';
import { createPageWindow } from './window.ts';

/** The players' own window, for a television or a projector. */
export class AudienceWindow implements SecondWindow {
  private window: BrowserWindow | null = null;

  constructor(
    private readonly main: BrowserWindow,
    private readonly preload: string,
    private readonly connect: Host['connectAudience'],
  ) {
    // The system would move it to the one display left, where it would cover the host's window.
    screen.on('display-removed', () => {
      if (this.window?.isFullScreen() && screen.getAllDisplays().length === 1)
        this.window.setFullScreen(false);
    });
  }

  describe(): NonNullable<Company['audience']> {
    const own = this.main.isDestroyed() ? null : screen.getDisplayMatching(this.main.getBounds()).id;
    const displays = screen.getAllDisplays().map(({ id, size, scaleFactor }) => ({
      id,
      width: Math.round(size.width * scaleFactor),
      height: Math.round(size.height * scaleFactor),
      showsHost: id === own,
    }));
    return { open: this.window !== null, displays };
  }

  open(displayId: number | null): void {
    if (this.window) return;
    const display = screen.getAllDisplays().find(({ id }) => id === displayId);
    const bounds = display?.bounds ?? boundsWithin(undefined, screen.getPrimaryDisplay().workArea);
    const window = createPageWindow(this.preload, {
      ...bounds,
      fullscreenable: true,
      ...(display && { fullscreen: true }),
    });
    window.removeMenu();
    this.window = window;
    const connection = this.connect((notice) => notify(window, notice));
    answerRequests(window, connection.request);
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && key === 'F11') window.setFullScreen(!window.isFullScreen());
    });
    window.on('closed', () => {
      this.window = null;
      connection.end();
    });
    window.loadURL(APP_PAGE).catch(console.error);
  }

  close(): void {
    this.window?.close();
  }

  notify(notice: Notice): void {
    if (this.window) notify(this.window, notice);
  }
}
