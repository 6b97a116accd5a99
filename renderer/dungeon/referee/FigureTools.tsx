import { type ReactNode, useState } from 'react';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import type { Cell } from '../../../shared/grid/cell.ts';
import type { BoardPick } from '../../board/props.ts';
import { useWords } from '../../locales/language.tsx';
import { refereeWords } from '../../locales/referee.ts';
import { CatalogueMenu, type Entry } from '../../ui/CatalogueMenu.tsx';
import { usePlay } from '../play/play-context.ts';
import { AimButton } from './AimButton.tsx';
import { FigureEditor } from './FigureEditor.tsx';
import type { Aiming } from './useAim.ts';

function Arrivals({ aiming }: { aiming: Aiming }): ReactNode {
  const { t, text } = useWords();
  const { view } = usePlay();
  const { heroes = [], monsters = [] } = view.catalogue ?? {};

  function adder(
    id: 'addMonster' | 'addMaster' | 'addHero',
    entries: Entry[],
    add: (entryId: string, at: Cell) => Command,
  ): ReactNode {
    const arm = (entry: Entry): void =>
      aiming.setAim({ id, label: text(entry.name), target: 'cell', use: ({ cell }) => add(entry.id, cell) });
    return <CatalogueMenu id={id} label={t(refereeWords[id])} entries={entries} onChoose={arm} />;
  }

  return (
    <div className="tools">
      {adder('addMonster', monsters, (kind, at) => ({ type: 'referee.addMonster', kind, master: false, at }))}
      {adder('addMaster', monsters, (kind, at) => ({ type: 'referee.addMonster', kind, master: true, at }))}
      {adder('addHero', heroes, (hero, at) => ({ type: 'referee.addHero', hero, at }))}
    </div>
  );
}

export function FigureTools({ aiming }: { aiming: Aiming }): ReactNode {
  const { t, text } = useWords();
  const { view } = usePlay();
  // The overlord also sees monsters that wait on unexplored tiles, which are not figures yet.
  const figures = view.figures.filter(({ hidden }) => !hidden);
  const [chosenId, setChosenId] = useState(view.turn?.figureId ?? figures[0]?.id);
  const figure = figures.find(({ id }) => id === chosenId);

  function choose(figureId: string): void {
    aiming.setAim(null);
    setChosenId(figureId);
  }

  function chooseOnBoard({ figureId }: BoardPick): 'done' | null {
    const picked = figures.find(({ id }) => id === figureId);
    if (picked) setChosenId(picked.id);
    return picked ? 'done' : null;
  }

  return (
    <>
      <div className="tools">
        <CatalogueMenu
          id="chooseFigure"
          icon={figure?.icon}
          label={figure ? text(figure.name) : t(refereeWords.chooseFigure)}
          entries={figures}
          onChoose={({ id }) => choose(id)}
        />
        <AimButton
          aiming={aiming}
          id="pointAtFigure"
          icon="pointing"
          label={t(refereeWords.pointAtFigure)}
          target="figure"
          use={chooseOnBoard}
        />
      </div>
      {figure && <FigureEditor figure={figure} aiming={aiming} />}
      <h3 className="caption">{t(refereeWords.add)}</h3>
      <Arrivals aiming={aiming} />
    </>
  );
}
