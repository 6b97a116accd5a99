import type { ReactNode } from 'react';
import { gapBetween, isAfoot } from '../../../shared/dungeon/board/board.ts';
import type { Instruction } from '../../../shared/dungeon/model/instructions.ts';
import type { FigureView, SheetView } from '../../../shared/dungeon/view/schema.ts';
import { instructionWords } from '../../locales/companions.ts';
import { useWords } from '../../locales/language.tsx';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import { usePointing } from '../offers/usePointing.ts';
import { BOT_ICON } from '../play/BotMenu.tsx';
import { figureIn, usePlay } from '../play/play-context.ts';

const MOST_TARGETS = 6;
const ICONS = { follow: 'footprint', hold: 'anchor', attack: 'crosshair', none: BOT_ICON };

const otherIn = (instruction: Instruction | null): string | undefined =>
  instruction && 'figureId' in instruction ? instruction.figureId : undefined;

function Entry({ hero, instruction }: { hero: FigureView; instruction: Instruction | null }): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const kind = instruction?.kind ?? 'none';
  const other = figureIn(view, otherIn(instruction));
  const { onFocus, onBlur } = usePointing(null, other?.id);
  return (
    <MenuItem
      icon={ICONS[kind]}
      data-instruction={kind}
      onFocus={onFocus}
      onBlur={onBlur}
      onSelect={() => send({ type: 'instruct', figureId: hero.id, instruction })}
    >
      {t(instructionWords[kind].tell, { other: other?.name ?? '' })}
    </MenuItem>
  );
}

/** On the plate of a bot's hero: what it has been told, and what it can be told instead. */
export function InstructionMenu({ hero, sheet }: { hero: FigureView; sheet: SheetView }): ReactNode {
  const { t } = useWords();
  const { view, pointAtFigure } = usePlay();
  const mayInstruct = view.sheets.some(({ played }) => played) && !view.result;
  if (!mayInstruct || hero.life === 0 || !view.bots.heroes.includes(hero.id)) return null;
  const others = view.figures.filter((figure) => figure.id !== hero.id && isAfoot(figure) && !figure.hidden);
  const leaders = others.filter(({ side }) => side === 'heroes');
  const targets = others
    .filter(({ side }) => side === 'overlord')
    .sort((a, b) => gapBetween(a.cells, hero.cells) - gapBetween(b.cells, hero.cells))
    .slice(0, MOST_TARGETS);
  const kind = sheet.instruction?.kind ?? 'none';
  const doing = t(instructionWords[kind].doing, {
    other: figureIn(view, otherIn(sheet.instruction))?.name ?? '',
  });
  const trigger = (
    <Button className="button-small instruction" tone="quiet" icon={ICONS[kind]} data-instruct={kind}>
      <span>{doing}</span>
    </Button>
  );
  return (
    <Menu trigger={trigger} onClose={() => pointAtFigure(null)}>
      <Entry hero={hero} instruction={null} />
      <Entry hero={hero} instruction={{ kind: 'hold' }} />
      {leaders.map(({ id }) => (
        <Entry key={id} hero={hero} instruction={{ kind: 'follow', figureId: id }} />
      ))}
      {targets.length > 0 && <MenuSeparator />}
      {targets.map(({ id }) => (
        <Entry key={id} hero={hero} instruction={{ kind: 'attack', figureId: id }} />
      ))}
    </Menu>
  );
}
