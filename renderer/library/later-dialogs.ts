import { later } from '../app/later.tsx';

/** The inbox is on every screen, and no launch should wait for these. */
export const ClashDialog = later(async () => (await import('./InboxDialogs.tsx')).ClashDialog);
export const InstalledDialog = later(async () => (await import('./InboxDialogs.tsx')).InstalledDialog);
export const PackDialog = later(async () => (await import('./InboxDialogs.tsx')).PackDialog);
export const RefusedDialog = later(async () => (await import('./InboxDialogs.tsx')).RefusedDialog);
