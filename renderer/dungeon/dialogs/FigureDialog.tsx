import { type ReactNode, useEffect } from 'react';
import { GUARD_MODES } from '../../../shared/dungeon/model/vocabulary.ts';
import { tokenText } from '../../../shared/dungeon/reference/tokens.ts';
import type { FigureView, SheetView } from '../../../shared/dungeon/view/schema.ts';
import { attackWords, rankWords, sheetWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { guardWords } from '../../locales/play.ts';
import { Modal } from '../../ui/Modal.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { AbilityTexts } from '../cards/Abilities.tsx';
import { DicePool } from '../cards/Die.tsx';
import { Stat, Traits } from '../cards/Stat.tsx';
import { statusOf } from '../party/status.ts';
import { colourOf } from '../play/figure-colour.ts';
import { figureIn, usePlay } from '../play/play-context.ts';
import { FigurePowers } from './FigurePowers.tsx';
import { Inventory } from './Inventory.tsx';

function Profile({ figure, sheet }: { figure: FigureView; sheet: SheetView | undefined }): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  return (
    <>
      <div className="figure-head">
        <Portrait icon={figure.icon} picture={figure.picture} colour={colourOf(figure)} size={76} />
        <div className="stack tight">
          <b>{t(figure.rank ? rankWords[figure.rank] : statusOf(view, figure))}</b>
          {figure.hidden && <span className="unseen">{t(sheetWords.unseen)}</span>}
          {figure.attack && (
            <span className="row">
              {t(attackWords[figure.attack.type])} <DicePool dice={figure.attack.dice} />
            </span>
          )}
          {sheet && <Traits traits={sheet.traits} />}
        </div>
      </div>
      <div className="figure-stats">
        <Stat labelled name="life" value={`${figure.life}/${figure.maxLife}`} />
        <Stat labelled name="armour" value={figure.armour} />
        <Stat labelled name="speed" value={figure.speed} />
        {sheet && <Stat labelled name="fatigue" value={`${sheet.fatigue}/${sheet.maxFatigue}`} />}
        {sheet && <Stat labelled name="coins" value={sheet.coins} />}
        {sheet && <Stat labelled name="conquest" value={sheet.conquest} />}
      </div>
      {figure.abilities.length + figure.powers.length > 0 && (
        <h3 className="caption">{t(sheetWords.abilities)}</h3>
      )}
      <AbilityTexts abilities={figure.abilities} />
      <FigurePowers figure={figure} />
      {figure.tokens.length > 0 && <h3 className="caption">{t(sheetWords.tokens)}</h3>}
      {figure.tokens.map(({ kind, count }) => (
        <p key={kind} className="ability-text">
          <b>
            {t(tokenText[kind].name)} ×{count}.
          </b>{' '}
          {t(tokenText[kind].description)}
        </p>
      ))}
    </>
  );
}

function GuardMode({ sheet }: { sheet: SheetView }): ReactNode {
  const { t } = useWords();
  const { send } = usePlay();
  return (
    <>
      <h3 className="caption">{t(guardWords.label)}</h3>
      <Segments
        className="guard-modes"
        label={t(guardWords.label)}
        values={GUARD_MODES}
        value={sheet.guardMode}
        show={(mode) => t(guardWords[mode])}
        onChange={(mode) => send({ type: 'setGuardMode', figureId: sheet.figureId, mode })}
      />
    </>
  );
}

/** A monster's card, or a hero's whole sheet. */
export function FigureDialog({ figureId, onClose }: { figureId: string; onClose(): void }): ReactNode {
  const { text } = useWords();
  const { view } = usePlay();
  const figure = figureIn(view, figureId);
  const sheet = view.sheets.find((each) => each.figureId === figureId);
  useEffect(() => {
    if (!figure) onClose();
  }, [figure, onClose]);
  if (!figure) return null;
  return (
    <Modal
      className={sheet ? 'figure-card hero-sheet' : 'figure-card'}
      title={text(figure.name)}
      onClose={onClose}
    >
      <div className="figure-profile stack">
        <Profile figure={figure} sheet={sheet} />
        {sheet?.played && <GuardMode sheet={sheet} />}
      </div>
      {sheet && <Inventory sheet={sheet} />}
    </Modal>
  );
}
