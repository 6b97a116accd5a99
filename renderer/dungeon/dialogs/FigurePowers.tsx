import type { ReactNode } from 'react';
import { isByHand } from '../../../shared/dungeon/model/powers/schema.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { sheetWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { PowerTexts } from '../cards/Powers.tsx';
import { usePlay } from '../play/play-context.ts';

/** A figure's powers. One that the players apply by hand has a tick, for those who play the figure. */
export function FigurePowers({ figure }: { figure: FigureView }): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const sheet = view.sheets.find(({ figureId }) => figureId === figure.id);
  const isPlayed = sheet ? sheet.played : view.hosts || view.seesSecrets;
  return figure.powers.map(({ key, power, used }) => (
    <div key={key} className="figure-power" data-power={key}>
      <PowerTexts powers={[power]} />
      {isByHand(power) ? (
        <label className="row">
          <input
            type="checkbox"
            checked={used}
            disabled={!isPlayed || figure.hidden || view.result !== null}
            onChange={() => send({ type: 'tickPower', figureId: figure.id, power: key, used: !used })}
          />
          {t(sheetWords.powerUsed)}
        </label>
      ) : (
        used && <small className="muted">{t(sheetWords.powerUsed)}</small>
      )}
    </div>
  ));
}
