import type { ReactNode } from 'react';
import { tokenText } from '../../../shared/dungeon/reference/tokens.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { statWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { upTo } from '../../ui/positioned.ts';
import { STAT_ICONS } from '../cards/Stat.tsx';

interface GaugeProps {
  name: 'life' | 'fatigue';
  value: number;
  max: number;
}

/** Life as a bar, fatigue as beads, and both in figures. */
export function Gauge({ name, value, max }: GaugeProps): ReactNode {
  const label = useWords().t(statWords[name]);
  return (
    <span className="gauge" data-gauge={name} data-value={value} title={label}>
      <Icon name={STAT_ICONS[name]} />
      <span className="visually-hidden">{label}</span>
      {name === 'life' ? (
        <span className="gauge-bar">
          <i style={{ width: `${Math.min(100, (100 * value) / max)}%` }} />
        </span>
      ) : (
        <span className="gauge-beads">
          {upTo(max).map((bead) => (
            <i key={bead} data-filled={bead < value} />
          ))}
        </span>
      )}
      <span>
        <b>{value}</b>/{max}
      </span>
    </span>
  );
}

export function TokenChips({ tokens }: { tokens: FigureView['tokens'] }): ReactNode {
  const { t } = useWords();
  return tokens.map(({ kind, count }) => (
    <span key={kind} className="chip token-chip" data-token={kind} title={t(tokenText[kind].description)}>
      <Icon name={tokenText[kind].icon} /> {t(tokenText[kind].name)} {count}
    </span>
  ));
}
