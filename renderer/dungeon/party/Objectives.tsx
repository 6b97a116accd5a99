import type { ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { Icon } from '../../ui/Icon.tsx';
import { tinted } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { figureIn, usePlay } from '../play/play-context.ts';

/** What the heroes came for, and the keys that they have found on the way. */
export function Objectives(): ReactNode {
  const { t, text } = useWords();
  const { view } = usePlay();
  const { objectives, keys, timers, reminders = [] } = view;
  const carried = (view.map.objects ?? []).filter(({ carrierId }) => carrierId !== null);
  return (
    <section className="objectives stack tight">
      <h2 className="caption">{t(playWords.objectives, { count: objectives.length })}</h2>
      <ul className="stack tight">
        {positioned(objectives).map(([position, objective]) => (
          <li key={position} className="objective" data-done={objective.done}>
            <Icon name={objective.done ? 'check-mark' : 'flying-flag'} />
            {objective.done && <span className="visually-hidden">{t(playWords.objectiveMet)}</span>}
            {text(objective.text)}
          </li>
        ))}
        {positioned(timers).map(([position, { label, rounds }]) => (
          <li key={`timer-${position}`} className="objective" data-timer={rounds}>
            <Icon name="hourglass" />
            <span>
              {text(label)} · <b>{t(playWords.roundsLeft, { rounds })}</b>
            </span>
          </li>
        ))}
        {carried.map(({ id, icon, name, carrierId }) => (
          <li key={`object-${id}`} className="objective" data-carried>
            <Icon name={icon} />
            <span>
              {text(name)} · <b>{text(figureIn(view, carrierId)?.name ?? {})}</b>
            </span>
          </li>
        ))}
        {positioned(reminders).map(([position, reminder]) => (
          <li key={`rule-${position}`} className="objective" data-reminder data-hidden={reminder.hidden}>
            <Icon name={reminder.hidden ? 'sight-disabled' : 'scroll-unfurled'} />
            {text(reminder.text)}
          </li>
        ))}
      </ul>{' '}
      {keys.length > 0 && (
        <ul className="wrap" aria-label={t(playWords.keys)}>
          {positioned(keys).map(([position, key]) => (
            <li key={position} className="chip key-chip" style={tinted(key.colour)}>
              <Icon name="skeleton-key" /> {text(key.name)}
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
