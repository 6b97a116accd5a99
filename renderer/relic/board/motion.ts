import type { Cue } from '../../../shared/relic/view/schema.ts';

const STEP_MS = 130;
const SHORTEST_WALK_MS = 320;
const DEAL_MS = 220;
const FLOAT_MS = 900;
const FLOAT_GAP_MS = 260;

export interface Playing<Kind extends Cue['kind']> {
  cue: Extract<Cue, { kind: Kind }>;
  /** From 0 to 1. Below 0, it has yet to start. */
  progress: number;
}

interface Clip {
  cue: Cue;
  start: number;
  length: number;
}

/** Plays a step's cues one after the other. Figures may still float up once the game has gone on. */
export class Motion {
  private clips: Clip[] = [];
  private now = 0;
  private busyUntil = 0;

  get isBusy(): boolean {
    return this.now < this.busyUntil;
  }

  get isMoving(): boolean {
    return this.clips.length > 0;
  }

  play(cues: readonly Cue[], speed: number): void {
    this.clips = this.clips.filter(({ cue }) => cue.kind === 'change');
    let start = this.now;
    for (const cue of cues) {
      const walk = cue.kind === 'move' ? Math.max(SHORTEST_WALK_MS, cue.path.length * STEP_MS) : 0;
      const length = { move: walk, deal: DEAL_MS, change: FLOAT_MS }[cue.kind] / speed;
      this.clips.push({ cue, start, length });
      start += cue.kind === 'change' ? FLOAT_GAP_MS / speed : length;
    }
    this.busyUntil = start;
  }

  skip(): void {
    this.clips = [];
    this.busyUntil = this.now;
  }

  advance(milliseconds: number): void {
    this.now += milliseconds;
    this.clips = this.clips.filter(({ start, length }) => start + length > this.now);
  }

  playing<Kind extends Cue['kind']>(kind: Kind): Playing<Kind>[] {
    return this.clips
      .filter(({ cue }) => cue.kind === kind)
      .map(({ cue, start, length }) => ({
        cue: cue as Playing<Kind>['cue'],
        progress: (this.now - start) / length,
      }));
  }
}
