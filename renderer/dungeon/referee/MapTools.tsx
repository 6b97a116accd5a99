import { type ReactNode, useState } from 'react';
import type { CommandOf } from '../../../shared/dungeon/model/commands.ts';
import { useWords } from '../../locales/language.tsx';
import { doorWords, refereeWords, trapWords } from '../../locales/referee.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { AimButton } from './AimButton.tsx';
import type { Aiming } from './useAim.ts';

const DOOR_TOOLS: { to: CommandOf<'referee.setDoor'>['to']; icon: string }[] = [
  { to: 'open', icon: 'open-gate' },
  { to: 'closed', icon: 'wooden-door' },
  { to: 'locked', icon: 'padlock' },
  { to: 'unlocked', icon: 'padlock-open' },
  { to: 'hidden', icon: 'secret-door' },
];

const TRAP_TOOLS: { kind: CommandOf<'referee.setTrap'>['kind']; icon: string }[] = [
  { kind: 'spikedPit', icon: 'spikes' },
  { kind: 'caveIn', icon: 'falling-rocks' },
  { kind: 'blades', icon: 'circular-sawblade' },
  { kind: 'darts', icon: 'dart' },
  { kind: null, icon: 'trash-can' },
];

const TILE_TOOLS = [
  { id: 'reveal', icon: 'torch' },
  { id: 'hide', icon: 'fog' },
] as const;

export function MapTools({ aiming }: { aiming: Aiming }): ReactNode {
  const { t } = useWords();
  const [detected, setDetected] = useState(true);

  function changeDetected(known: boolean): void {
    aiming.setAim(null);
    setDetected(known);
  }

  return (
    <>
      <h3 className="caption">{t(refereeWords.doors)}</h3>
      <div className="tools">
        {DOOR_TOOLS.map(({ to, icon }) => (
          <AimButton
            key={to}
            aiming={aiming}
            id={`door-${to}`}
            icon={icon}
            label={t(doorWords[to])}
            target="door"
            use={({ doorId }) => (doorId === null ? null : { type: 'referee.setDoor', door: doorId, to })}
          />
        ))}
      </div>
      <h3 className="caption">{t(refereeWords.traps)}</h3>
      <Toggle label={t(refereeWords.trapDetected)} checked={detected} onChange={changeDetected} />
      <div className="tools">
        {TRAP_TOOLS.map(({ kind, icon }) => (
          <AimButton
            key={icon}
            aiming={aiming}
            id={`trap-${kind ?? 'none'}`}
            icon={icon}
            label={t(kind ? trapWords[kind] : refereeWords.noTrap)}
            target="cell"
            use={({ cell }) => ({ type: 'referee.setTrap', at: cell, kind, detected })}
          />
        ))}
      </div>
      <h3 className="caption">{t(refereeWords.tiles)}</h3>
      <div className="tools">
        {TILE_TOOLS.map(({ id, icon }) => (
          <AimButton
            key={id}
            aiming={aiming}
            id={id}
            icon={icon}
            label={t(refereeWords[id])}
            target="tile"
            use={({ cell }) => ({ type: 'referee.setTile', at: cell, revealed: id === 'reveal' })}
          />
        ))}
      </div>
    </>
  );
}
