import type { Cue } from '../../../shared/dungeon/model/events.ts';
import type { Piece } from '../stage/piece.ts';
import { attackClip } from './attack-clips.ts';
import type { Clip, Production } from './clip.ts';
import { rollClip } from './dice-clip.ts';
import { appearClip, type CueOf, familiarClip, stepClip } from './figure-clips.ts';
import { doorClip, foundClip, lootClip, revealClip, rollerClip, searchClip, trapClip } from './map-clips.ts';
import { lifeClip, missClip, slainClip } from './wound-clips.ts';

const CLIPS: { [Kind in Cue['kind']]: (cue: CueOf<Kind>, production: Production) => Clip } = {
  step: stepClip,
  appear: appearClip,
  slain: slainClip,
  attack: attackClip,
  roll: rollClip,
  miss: missClip,
  life: lifeClip,
  reveal: revealClip,
  door: doorClip,
  search: searchClip,
  found: foundClip,
  trap: trapClip,
  loot: lootClip,
  roller: rollerClip,
  familiar: familiarClip,
};

function clipFor<Kind extends Cue['kind']>(kind: Kind, cue: CueOf<Kind>, production: Production): Clip {
  return CLIPS[kind](cue, production);
}

/** Any more cues than this are played faster, so that a long step is no long wait. */
const UNHURRIED_CUES = 14;
/** Each further attack of a step, as when a whole turn is run, is given the time to be followed. */
const CUES_PER_ATTACK = 4;

/** Plays cues in order. Each becomes a clip as its time comes, from the tableau as it then stands. */
export class Playback {
  effects: Piece[] = [];
  private readonly waiting: Cue[];
  private readonly speed: number;
  private running: { clip: Clip; start: number }[] = [];
  private now = 0;
  private nextStart = 0;

  constructor(
    cues: readonly Cue[],
    private readonly production: Production,
    private readonly onCue?: (cue: Cue) => void,
  ) {
    this.waiting = [...cues];
    const moreAttacks = Math.max(0, cues.filter(({ kind }) => kind === 'attack').length - 1);
    this.speed = Math.max(1, cues.length / (UNHURRIED_CUES + CUES_PER_ATTACK * moreAttacks));
  }

  get isOver(): boolean {
    return this.waiting.length === 0 && this.running.length === 0;
  }

  advance(milliseconds: number): void {
    this.now += milliseconds * this.speed;
    this.pose();
    while (this.nextStart <= this.now) {
      const cue = this.waiting.shift();
      if (!cue) break;
      this.onCue?.(cue);
      const clip = clipFor(cue.kind, cue, this.production);
      this.running.push({ clip, start: this.nextStart });
      this.nextStart += clip.handOver ?? clip.length;
      this.pose();
    }
  }

  private pose(): void {
    this.effects = [];
    for (const { clip, start } of this.running) {
      const share = this.now >= start + clip.length ? 1 : (this.now - start) / clip.length;
      clip.pose?.(share);
      if (share < 1) this.effects.push(...(clip.effects?.(share) ?? []));
    }
    this.running = this.running.filter(({ clip, start }) => this.now < start + clip.length);
  }
}
