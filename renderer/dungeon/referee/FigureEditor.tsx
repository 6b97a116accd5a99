import { type ReactNode, useState } from 'react';
import type { CommandOf } from '../../../shared/dungeon/model/commands.ts';
import { TOKEN_KINDS } from '../../../shared/dungeon/model/content/vocabulary.ts';
import { tokenText } from '../../../shared/dungeon/reference/tokens.ts';
import type { FigureView } from '../../../shared/dungeon/view/schema.ts';
import { xOf, yOf } from '../../../shared/grid/cell.ts';
import { placeAt } from '../../../shared/grid/footprint.ts';
import { statWords } from '../../locales/cards.ts';
import { useWords } from '../../locales/language.tsx';
import { monsterWords, refereeWords } from '../../locales/referee.ts';
import { Button } from '../../ui/Button.tsx';
import { CatalogueMenu } from '../../ui/CatalogueMenu.tsx';
import { Stepper } from '../../ui/Stepper.tsx';
import { STAT_ICONS } from '../cards/Stat.tsx';
import { usePlay } from '../play/play-context.ts';
import { AimButton } from './AimButton.tsx';
import { MonsterSheetDialog } from './later-dialogs.ts';
import type { Aiming } from './useAim.ts';

const LISTED_COINS = 1025;
const COIN_STEP = 25;
const LISTED_TOKENS = 5;

const isOblong = ({ cells }: FigureView): boolean =>
  new Set(cells.map(xOf)).size !== new Set(cells.map(yOf)).size;

export function FigureEditor({ figure, aiming }: { figure: FigureView; aiming: Aiming }): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const [isRewriting, setRewriting] = useState(false);
  const figureId = figure.id;
  const sheet = view.sheets.find((each) => each.figureId === figureId);

  const stat = (
    name: CommandOf<'referee.setStat'>['stat'],
    value: number,
    listed: number,
    step = 1,
  ): ReactNode => (
    <Stepper
      id={name}
      name={t(statWords[name])}
      icon={STAT_ICONS[name]}
      value={value}
      listed={listed}
      step={step}
      onChange={(next) => send({ type: 'referee.setStat', figureId, stat: name, value: next })}
    />
  );
  const move = (id: 'move' | 'moveTurned'): ReactNode => (
    <AimButton
      aiming={aiming}
      id={id}
      icon="move"
      label={t(refereeWords[id])}
      target="cell"
      use={({ cell }) => ({ type: 'referee.moveFigure', figureId, to: placeAt(cell, id === 'moveTurned') })}
    />
  );

  return (
    <>
      <div className="steppers">
        {stat('life', figure.life, figure.maxLife)}
        {sheet && stat('fatigue', sheet.fatigue, sheet.maxFatigue)}
        {sheet && stat('coins', sheet.coins, LISTED_COINS, COIN_STEP)}
        {TOKEN_KINDS.map((token) => (
          <Stepper
            key={token}
            id={token}
            name={t(tokenText[token].name)}
            icon={tokenText[token].icon}
            value={figure.tokens.find(({ kind }) => kind === token)?.count ?? 0}
            listed={LISTED_TOKENS}
            onChange={(value) => send({ type: 'referee.setToken', figureId, token, value })}
          />
        ))}
      </div>
      <div className="tools">
        {move('move')}
        {isOblong(figure) && move('moveTurned')}
        <Button
          data-tool="remove"
          className="button-small"
          icon="trash-can"
          onClick={() => send({ type: 'referee.removeFigure', figureId })}
        >
          {t(refereeWords.remove)}
        </Button>
        {figure.side === 'overlord' && (
          <Button
            data-tool="rewrite"
            className="button-small"
            icon="quill-ink"
            onClick={() => setRewriting(true)}
          >
            {t(monsterWords.open)}
          </Button>
        )}
        {sheet && (
          <CatalogueMenu
            id="giveItem"
            icon="present"
            label={t(refereeWords.giveItem)}
            entries={view.catalogue?.items ?? []}
            onChoose={({ id }) => send({ type: 'referee.giveItem', figureId, item: id })}
          />
        )}
      </div>
      {isRewriting && <MonsterSheetDialog figure={figure} onClose={() => setRewriting(false)} />}
    </>
  );
}
