import type { WebSocket } from 'ws';
import { BEAT_MS } from '../../shared/wire.ts';

const MISSED_BEATS = 3;
/** A link is slow once a step and its receipt have taken this long, until one takes less. */
export const SLOW_MS = 500;

/** Drops a socket that has gone silent, and tells a slow link from a quick one. */
export class LinkWatch {
  isSlow = false;
  private missed = 0;
  private probe: { timer: NodeJS.Timeout; isLate: boolean } | null = null;

  constructor(
    private readonly socket: WebSocket,
    beat: () => void,
    private readonly onSlow: () => void,
  ) {
    const heart = setInterval(() => {
      if (++this.missed > MISSED_BEATS) return socket.terminate();
      this.measure();
      beat();
    }, BEAT_MS);
    socket.on('pong', () => this.hear());
    socket.on('close', () => {
      clearInterval(heart);
      clearTimeout(this.probe?.timer);
    });
  }

  /** A ping travels behind all that has been sent, so its answer says when that arrived. */
  measure(): void {
    if (this.probe || this.socket.readyState !== this.socket.OPEN) return;
    const probe = {
      isLate: false,
      timer: setTimeout(() => {
        probe.isLate = true;
        this.isSlow = true;
        this.onSlow();
      }, SLOW_MS),
    };
    this.probe = probe;
    this.socket.ping();
  }

  private hear(): void {
    this.missed = 0;
    if (!this.probe) return;
    clearTimeout(this.probe.timer);
    this.isSlow = this.probe.isLate;
    this.probe = null;
  }
}
