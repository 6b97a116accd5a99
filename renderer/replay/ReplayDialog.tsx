import { type ReactNode, useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { roundAt } from '../../shared/core/game-story.ts';
import type { ReplyOf } from '../../shared/protocol.ts';
import { useShell } from '../app/shell.ts';
import { host } from '../host/host.ts';
import { Said, useWords } from '../locales/language.tsx';
import { playWords } from '../locales/play.ts';
import { replayWords as words } from '../locales/replay.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm, Modal } from '../ui/Modal.tsx';
import { positioned } from '../ui/positioned.ts';
import { Segments } from '../ui/Segments.tsx';
import { replayBoardOf } from './boards.ts';
import { KeepsakeDialog } from './KeepsakeDialog.tsx';
import { StoryChart, StoryLines } from './StoryPanel.tsx';
import { type Reel, useReel } from './useReel.ts';

const EYES = ['heroes', 'overlord'] as const;
const LINES_SHOWN = 2;

interface Props {
  saveId: string;
  onClose(): void;
}

function Controls({ reel, story }: { reel: Reel; story: ReplyOf<'replay.open'>['story'] }): ReactNode {
  const { t } = useWords();
  const { step, isPlaying, seek } = reel;
  const round = t(playWords.round, { round: roundAt(story, step) });
  return (
    <div className="row">
      <Button
        data-replay-play
        tone="primary"
        icon={isPlaying ? 'pause-button' : 'play-button'}
        aria-label={t(isPlaying ? words.pause : words.play)}
        onClick={reel.togglePlay}
      />
      <Button
        data-repeats
        icon="previous-button"
        aria-label={t(words.previous)}
        onClick={() => seek(step - 1)}
      />
      <Button
        data-repeats
        data-replay-next
        icon="next-button"
        aria-label={t(words.next)}
        onClick={() => seek(step + 1)}
      />
      <label className="slider">
        <input
          type="range"
          data-repeats
          max={story.lastStep}
          value={step}
          aria-label={t(words.slider)}
          aria-valuetext={round}
          onChange={({ target }) => seek(target.valueAsNumber)}
        />
        <b className="replay-round">{round}</b>
      </label>
    </div>
  );
}

function Replay({ saveId, opened, onClose }: Props & { opened: ReplyOf<'replay.open'> }): ReactNode {
  const { t, text } = useWords();
  const { ask, enter } = useShell();
  const { game, story, isOver, showsSecrets, trails } = opened;
  // Once the game is over, the curtain is lifted.
  const [withSecrets, setWithSecrets] = useState(isOver && showsSecrets);
  const [dialog, setDialog] = useState<'keepsake' | 'curtain' | null>(null);
  const reel = useReel(saveId, story.lastStep, withSecrets);
  const { step, frame } = reel;
  const latest = useRef(reel);
  latest.current = reel;
  const seek = useCallback((wanted: number) => latest.current.seek(wanted), []);
  const loadPicture = useCallback(
    async (id: string) => {
      const { step: shown = 0, withSecrets: isLifted = false } = latest.current.frame ?? {};
      const reply = await host.request('replay.picture', { saveId, step: shown, withSecrets: isLifted, id });
      return reply.ok ? reply.value.bytes : null;
    },
    [saveId],
  );

  function look(eyes: (typeof EYES)[number]): void {
    if (eyes === 'overlord' && !isOver) setDialog('curtain');
    else setWithSecrets(eyes === 'overlord');
  }

  function playOn(): void {
    onClose();
    enter(() => ask('replay.playOn', { saveId, step }));
  }

  const Board = replayBoardOf(game);
  const lines = frame?.events.filter(({ key }) => key.includes('log.')).slice(-LINES_SHOWN) ?? [];
  return (
    <Modal title={text(story.title)} icon="film-spool" className="replay" onClose={onClose}>
      <div className="replay-stage stack" data-replay-step={frame?.step}>
        <div className="replay-board">
          {Board && frame && (
            <Board
              view={frame.view}
              events={frame.played}
              trails={frame.step === story.lastStep ? trails : null}
              onBusy={reel.onBusy}
              loadPicture={loadPicture}
            />
          )}
        </div>
        <p className="replay-lines" inert>
          {positioned(lines).map(([position, line]) => (
            <span key={position}>
              <Said message={line} />{' '}
            </span>
          ))}
        </p>
        <Controls reel={reel} story={story} />
        <div className="row">
          {showsSecrets && (
            <Segments
              label={t(words.eyes)}
              values={EYES}
              value={withSecrets ? 'overlord' : 'heroes'}
              show={(eyes) => t(words[eyes])}
              onChange={look}
            />
          )}
          <span className="grow" />
          <Button
            data-play-on
            icon="torch"
            disabled={isOver && step === story.lastStep}
            title={t(words.playOnDetail)}
            onClick={playOn}
          >
            {t(words.playOn)}
          </Button>
          <Button data-keepsake icon="envelope" onClick={() => setDialog('keepsake')}>
            {t(words.keepsake)}
          </Button>
        </div>
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no control */}
      <div className="replay-story scrolls" tabIndex={0}>
        <p className="replay-outcome">{text(story.outcome)}</p>
        {positioned(story.charts).map(([position, chart]) => (
          <StoryChart key={position} chart={chart} story={story} step={step} onSeek={seek} />
        ))}
        <StoryLines story={story} onSeek={seek} />
      </div>
      {dialog === 'keepsake' && (
        <KeepsakeDialog
          saveId={saveId}
          isOver={isOver}
          spoils={isOver && showsSecrets}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'curtain' && (
        <Confirm
          icon="theater-curtains"
          title={t(words.lookAway)}
          verb={t(words.overlord)}
          onConfirm={() => setWithSecrets(true)}
          onClose={() => setDialog(null)}
        >
          {t(words.lookAwayText)}
        </Confirm>
      )}
    </Modal>
  );
}

/** A saved game of any kind, played back beside its story. */
export function ReplayDialog({ saveId, onClose }: Props): ReactNode {
  const { ask } = useShell();
  const [opened, setOpened] = useState<ReplyOf<'replay.open'> | null>(null);
  const read = useEffectEvent(async (id: string) => {
    const reply = await ask('replay.open', { saveId: id });
    if (reply) setOpened(reply);
    else onClose();
  });
  useEffect(() => void read(saveId), [saveId]);
  return opened && <Replay saveId={saveId} opened={opened} onClose={onClose} />;
}
