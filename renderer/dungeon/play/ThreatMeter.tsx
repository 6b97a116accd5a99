import { memo, type ReactNode, useContext } from 'react';
import { statWords } from '../../locales/cards.ts';
import { RuleContext, Said, useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { Icon } from '../../ui/Icon.tsx';
import { upTo } from '../../ui/positioned.ts';
import { Tip } from '../../ui/Tip.tsx';
import { STAT_ICONS } from '../cards/Stat.tsx';
import { usePlay } from './play-context.ts';

export const ThreatMeter = memo(function ThreatMeter(): ReactNode {
  const { t } = useWords();
  const openRule = useContext(RuleContext);
  const { current, income, wandererCost, explanation } = usePlay().view.threat;
  const explained = (
    <>
      <p>
        <Said message={explanation} />
      </p>
      <p className="muted">{t(playWords.wanderer, { cost: wandererCost })}</p>
    </>
  );
  return (
    <Tip content={explained} side="bottom" interactive>
      <button
        type="button"
        className="threat"
        data-threat={current}
        onClick={() => explanation.rule && openRule(explanation.rule)}
      >
        <Icon name={STAT_ICONS.threat} />
        <span>{t(statWords.threat)}</span>
        <span className="threat-pips">
          {upTo(wandererCost).map((pip) => (
            <i key={pip} data-filled={pip < current} />
          ))}
        </span>
        <b>
          {current}/{wandererCost}
        </b>
        <small>{t(playWords.income, { income })}</small>
      </button>
    </Tip>
  );
});
