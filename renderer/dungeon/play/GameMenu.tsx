import { memo, type ReactNode, useState } from 'react';
import { MuteItem } from '../../app/Comfort.tsx';
import { useShell } from '../../app/shell.ts';
import { appWords } from '../../locales/app.ts';
import { useWords } from '../../locales/language.tsx';
import { playWords } from '../../locales/play.ts';
import { proposalWords, screenWords } from '../../locales/seats.ts';
import { waitWords } from '../../locales/table.ts';
import { ProposeUndoItem, usePropose } from '../../seats/Proposals.tsx';
import { Button } from '../../ui/Button.tsx';
import { Menu, MenuItem, MenuSeparator } from '../../ui/Menu.tsx';
import { Confirm } from '../../ui/Modal.tsx';
import { SuggestItem } from '../companions/Suggestion.tsx';
import { offerAttributes, offersOfType } from '../offers/offers.ts';
import type { Television } from '../television/useTelevision.ts';
import { usePlay } from './play-context.ts';

const RETREAT_ICON = 'flying-flag';

export const GameMenu = memo(function GameMenu({ television }: { television: Television | null }): ReactNode {
  const { t, say } = useWords();
  const { screen, page, ask, leave, showDialog } = useShell();
  const { view, take } = usePlay();
  const [retreat] = offersOfType(view, 'retreat');
  const propose = usePropose();
  const isForHost = screen === 'guest' && retreat?.refusal?.key === 'refuse.retreatTogether';
  const [confirming, setConfirming] = useState(false);
  const trigger = <Button data-game-menu tone="quiet" icon="hamburger-menu" aria-label={t(playWords.menu)} />;
  return (
    <>
      <Menu trigger={trigger}>
        <SuggestItem />
        <MenuItem data-entry="rules" icon="open-book" onSelect={() => showDialog('rules')}>
          {t(appWords.rules)}
        </MenuItem>
        <MenuItem data-entry="settings" icon="cog" onSelect={() => showDialog('settings')}>
          {t(appWords.settings)}
        </MenuItem>
        {screen === 'host' && (
          <MenuItem data-entry="screens" icon="smartphone" onSelect={() => showDialog('screens')}>
            {t(screenWords.title)}
          </MenuItem>
        )}
        {television && (
          <MenuItem data-entry="television" icon="tv" onSelect={television.toggle}>
            {t(television.isOn ? playWords.usualLayout : playWords.television)}
          </MenuItem>
        )}
        <MuteItem />
        <MenuSeparator />
        <ProposeUndoItem />
        {retreat && (
          <MenuItem
            icon={RETREAT_ICON}
            detail={retreat.refusal && say(retreat.refusal)}
            onSelect={() => (retreat.refusal && !isForHost ? take(retreat) : setConfirming(true))}
            {...offerAttributes(isForHost ? { ...retreat, refusal: undefined } : retreat)}
          >
            {say(retreat.label)}
          </MenuItem>
        )}
        {screen === 'host' && (
          <MenuItem data-leave icon="exit-door" detail={t(playWords.leaveDetail)} onSelect={leave}>
            {t(page === 'editor' ? waitWords.toEditor : playWords.leave)}
          </MenuItem>
        )}
        {screen === 'audience' && (
          <MenuItem
            data-leave
            icon="exit-door"
            detail={t(screenWords.fullScreen)}
            onSelect={() => ask('audience.close', {})}
          >
            {t(screenWords.close)}
          </MenuItem>
        )}
        {screen === 'guest' && (
          <MenuItem data-leave icon="exit-door" onSelect={() => ask('guest.leave', {})}>
            {t(waitWords.leaveSeat)}
          </MenuItem>
        )}
      </Menu>
      {confirming && retreat && (
        <Confirm
          danger
          icon={RETREAT_ICON}
          title={say(retreat.label)}
          verb={isForHost ? t(proposalWords.askHost) : say(retreat.label)}
          onConfirm={() => (isForHost ? propose('retreat') : take(retreat))}
          onClose={() => setConfirming(false)}
        >
          {say(retreat.detail ?? retreat.label)}
        </Confirm>
      )}
    </>
  );
});
