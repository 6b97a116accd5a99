import { type ReactNode, useState } from 'react';
import type { Command } from '../../../shared/dungeon/model/commands.ts';
import { useWords } from '../../locales/language.tsx';
import { paceWords } from '../../locales/seats.ts';
import { playerWords } from '../../locales/setup.ts';
import { botWords } from '../../locales/table.ts';
import { BotSpeedChoice } from '../../seats/BotPace.tsx';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem } from '../../ui/Menu.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { SuggestItem } from '../companions/Suggestion.tsx';
import { PlayersForm } from '../setup/PlayersForm.tsx';
import { figureIn, usePlay } from './play-context.ts';

export const BOT_ICON = 'gears';

interface Props {
  interject(command: Command): void;
}

function PlayersDialog({ interject, onClose }: Props & { onClose(): void }): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const heroes = view.sheets.flatMap(({ figureId }) => figureIn(view, figureId) ?? []);
  return (
    <Modal icon={BOT_ICON} title={t(playerWords.heading)} onClose={onClose}>
      <PlayersForm
        heroes={heroes}
        bots={view.bots}
        onChange={(bots) => interject({ type: 'setBots', bots })}
      />
      <h3 className="caption">{t(paceWords.speed)}</h3>
      <BotSpeedChoice />
    </Modal>
  );
}

function Loans(): ReactNode {
  const { t } = useWords();
  const { view, send } = usePlay();
  const loans = [
    {
      what: 'monster',
      icon: 'grab',
      label: botWords.lendMonster,
      unless: botWords.lendMonsterDetail,
      possible: figureIn(view, view.turn?.figureId)?.side === 'overlord',
    },
    {
      what: 'turn',
      icon: 'sands-of-time',
      label: botWords.lendTurn,
      unless: botWords.lendTurnDetail,
      possible: view.phase === 'overlord',
    },
  ] as const;
  return loans.map(({ what, icon, label, unless, possible }) => (
    <MenuItem
      key={what}
      data-lend={what}
      icon={icon}
      disabled={!possible}
      detail={!possible && t(unless)}
      onSelect={() => send({ type: 'lend', what, strength: 'normal' })}
    >
      {t(label)}
    </MenuItem>
  ));
}

/** Hands parts to the bots: one monster, the rest of a turn, or the overlord and any hero for good. */
export function BotMenu({ interject }: Props): ReactNode {
  const { t } = useWords();
  const { view } = usePlay();
  const [choosing, setChoosing] = useState(false);
  const mayLend = view.strength === null && (view.hosts || view.seesSecrets);
  if (view.result || !(view.hosts || mayLend)) return null;
  const trigger = (
    <Button data-bots className="wordy" icon={BOT_ICON}>
      <span>{t(botWords.button)}</span>
    </Button>
  );
  return (
    <>
      <Menu trigger={trigger}>
        <SuggestItem />
        {mayLend && <Loans />}
        {view.hosts && (
          <MenuItem
            data-players
            icon="meeple"
            detail={t(botWords.playersDetail)}
            onSelect={() => setChoosing(true)}
          >
            {t(botWords.players)}
          </MenuItem>
        )}
      </Menu>
      {choosing && <PlayersDialog interject={interject} onClose={() => setChoosing(false)} />}
    </>
  );
}
