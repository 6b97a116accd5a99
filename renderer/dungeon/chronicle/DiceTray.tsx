import { memo, type ReactNode } from 'react';
import { Said, useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { positioned } from '../../ui/positioned.ts';
import { Die } from '../cards/Die.tsx';
import { usePlay } from '../play/play-context.ts';

/** `rolling` is true if the latest step threw dice, so that an undo or a reload does not throw them again. */
export const DiceTray = memo(function DiceTray({ rolling }: { rolling: boolean }): ReactNode {
  const { t } = useWords();
  const { lastRoll, dieFaces } = usePlay().view;
  return (
    <section className="dice-tray" data-dice-tray>
      <h2 className="caption">{t(playWords.lastRoll)}</h2>
      {lastRoll ? (
        <div className="felt scrolls">
          <p>
            <Said message={lastRoll.title} />
          </p>
          <div key={lastRoll.serial} className="dice-row">
            {positioned(lastRoll.dice).map(([position, { die, face }]) => (
              <Die
                key={position}
                die={die}
                face={dieFaces[die][face]}
                tumbling={rolling && lastRoll.fresh.includes(position)}
              />
            ))}
          </div>
          {positioned(lastRoll.sums).map(([position, sum]) => (
            <p key={position} className="sum">
              <Said message={sum} />
            </p>
          ))}
        </div>
      ) : (
        <p className="felt muted">{t(playWords.noRoll)}</p>
      )}
    </section>
  );
});
