import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { Intent } from '../../../shared/dungeon/bots/overlord/intent.ts';
import { bossLines, intentWords } from '../../locales/companions.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { figureIn, usePlay } from '../play/play-context.ts';
import { SIDE_ICONS } from '../play/side-icons.ts';
import { useScoped } from '../play/useScoped.ts';

/** A boss speaks in one round of so many, and whenever it smells blood. */
const ROUNDS_PER_TAUNT = 3;
const TAUNTS = [bossLines.first, bossLines.second, bossLines.third, bossLines.fourth];

/** Through the automatic overlord's turn, what it set out to do. It is worked out once, as the turn starts. */
export function OverlordIntent(): ReactNode {
  const { t, text } = useWords();
  const { view } = usePlay();
  const isPlaying = view.phase === 'overlord' && view.bots.overlord !== null && !view.result;
  const turn = isPlaying ? view.round : null;
  const [intent, setIntent] = useScoped<Intent>(turn);
  const workOut = useEffectEvent(async (): Promise<void> => {
    const { intentIn } = await import('../../../shared/dungeon/bots/overlord/intent.ts');
    setIntent(intentIn(view));
  });
  useEffect(() => {
    if (turn !== null) workOut();
  }, [turn]);
  if (!intent) return null;

  const who = figureIn(view, 'figureId' in intent ? intent.figureId : null)?.name ?? '';
  const boss = view.figures.find(({ rank, hidden }) => rank === 'boss' && !hidden);
  const isHurt = boss && boss.life * 3 <= boss.maxLife;
  const taunt = TAUNTS[(view.round / ROUNDS_PER_TAUNT) % TAUNTS.length];
  const line = intent.kind === 'finish' ? bossLines.finish : taunt && isHurt ? bossLines.hurt : taunt;
  return (
    <div className="banner overlord-intent" role="status" data-intent={intent.kind}>
      <Icon name={SIDE_ICONS.overlord} />
      <p>
        {t(intentWords[intent.kind], { who })}
        {boss && line && (
          <small>
            <b>{text(boss.name)}</b> {t(line, { who })}
          </small>
        )}
      </p>
    </div>
  );
}
