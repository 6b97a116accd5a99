import { type BrowserWindow, screen } from 'electron';
import type { Notice } from '../../shared/protocol.ts';
import type { Company } from '../../shared/routes/seats.ts';
import type { Host } from '../app.ts';
import type { SecondWindow } from '../lan/company-handlers.ts';
import { notify, openPage } from './ipc.ts';
import { AUDIENCE_ORIGIN } from './pages.ts';
import { boundsWithin } from './placement.ts';
import { createPageWindow } from './window.ts';

/** The page is laid out for this size, then enlarged, as a television is read from across the room. */
const LAID_OUT_FOR = { width: 1440, height: 810 };

function enlargeWithWindow(window: BrowserWindow): void {
  const fit = (): void => {
    const { width, height } = window.getContentBounds();
    const zoom = Math.min(width / LAID_OUT_FOR.width, height / LAID_OUT_FOR.height);
    window.webContents.setZoomFactor(Math.max(1, zoom));
  };
  window.on('resize', fit);
  window.webContents.on('dom-ready', fit);
}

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
    enlargeWithWindow(window);
    window.webContents.on('before-input-event', (_event, { type, key }) => {
      if (type === 'keyDown' && key === 'F11') window.setFullScreen(!window.isFullScreen());
    });
    window.on('closed', () => {
      this.window = null;
      connection.end();
    });
    openPage(window, AUDIENCE_ORIGIN, connection.request);
  }

  close(): void {
    this.window?.close();
  }

  notify(notice: Notice): void {
    if (this.window) notify(this.window, notice);
  }
}
