import { type ReactNode, useState } from 'react';
import type { Ruling } from '../../../shared/relic/referee/rulings.ts';
import type { TableControls } from '../../host/useTable.ts';
import { useWords } from '../../locales/language.tsx';
import { refereeWords } from '../../locales/referee.ts';
import { relicRefereeWords } from '../../locales/relic.ts';
import { Button } from '../../ui/Button.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { Segments } from '../../ui/Segments.tsx';
import { PlayerPortrait } from '../table/Players.tsx';
import { useRelic } from '../table/relic-context.ts';
import { PlayerTools } from './PlayerTools.tsx';
import { SpaceTools } from './SpaceTools.tsx';
import type { Tools } from './tools.ts';

interface Props {
  table: TableControls;
  tools: Omit<Tools, 'rule'>;
}

/** It is open for as long as the window holds the referee's seat, and the bots wait meanwhile. */
export function RefereeDialog({ table, tools: given }: Props): ReactNode {
  const { t, text } = useWords();
  const { players, question, sheets } = useRelic().view;
  const [who, setWho] = useState(question?.who ?? 0);
  const close = (): void => table.takeSeat('table');
  const tools: Tools = { ...given, rule: (ruling: Ruling) => table.interject(ruling) };
  const seated = players.filter(({ space }) => space);
  const player = seated.find(({ id }) => id === who) ?? seated[0];
  const sheet = sheets[player?.sheet ?? ''];

  function ruleAndClose(ruling: Ruling): void {
    tools.rule(ruling);
    close();
  }

  return (
    <Modal className="relic-referee" title={t(refereeWords.title)} icon="gavel" onClose={close}>
      <Segments<number>
        label={t(relicRefereeWords.player)}
        values={seated.map(({ id }) => id)}
        value={player?.id ?? 0}
        show={(id) => {
          const each = players[id];
          return (
            each && (
              <>
                <PlayerPortrait player={each} size={22} /> {text(each.name)}
              </>
            )
          );
        }}
        onChange={setWho}
      />
      {!tools.isCalm && <p className="muted">{t(relicRefereeWords.notCalm)}</p>}
      {player && sheet && <PlayerTools player={player} sheet={sheet} tools={tools} />}
      <SpaceTools firstSpace={player?.space ?? null} tools={tools} />
      <h3 className="caption">{t(refereeWords.game)}</h3>
      <div className="tools">
        {(['cancelPending', 'endTurn'] as const).map((tool) => (
          <Button
            key={tool}
            data-tool={tool}
            className="button-small"
            onClick={() => tools.rule({ type: `referee.${tool}` })}
          >
            {t(refereeWords[tool])}
          </Button>
        ))}
        {player && (
          <Button
            data-tool="win"
            className="button-small"
            onClick={() => ruleAndClose({ type: 'referee.endGame', who: player.id })}
          >
            {t(relicRefereeWords.wins, { who: player.name })}
          </Button>
        )}
      </div>
      <small>{t(refereeWords.logged)}</small>
    </Modal>
  );
}
