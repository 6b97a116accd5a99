import type { ReactNode } from 'react';
import { FIGURES } from '../../../shared/relic/content/figures.ts';
import type { PlayerView } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import {
  relicCardWords,
  relicHoldingWords,
  relicTableWords,
  relicSheetWords as words,
} from '../../locales/relic.ts';
import { PlayerTag } from '../../seats/PlayerTag.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { upTo } from '../../ui/positioned.ts';
import { Attributes } from '../cards/SheetFace.tsx';
import { Stat } from '../cards/Stat.tsx';
import { STATS } from '../look.ts';
import { Stages } from './Journey.tsx';
import { useRelic } from './relic-context.ts';

export function PlayerPortrait({ player, size }: { player: PlayerView; size: number }): ReactNode {
  const sheet = useRelic().view.sheets[player.sheet ?? ''];
  return <Portrait icon={sheet?.icon ?? 'astronaut-helmet'} colour={player.colour} size={size} />;
}

export function Track({
  value,
  length,
  colour,
}: {
  value: number;
  length: number;
  colour: string;
}): ReactNode {
  return (
    <span className="relic-track" style={tinted(colour)}>
      {upTo(length).map((notch) => (
        <i key={notch} data-filled={notch < value} />
      ))}
    </span>
  );
}

/** What a player holds. The rarer things show once there are any. */
export function Holdings({ player }: { player: PlayerView }): ReactNode {
  const { t } = useWords();
  const { cards } = useRelic().view;
  const isCharacter = player.role === 'character';
  const relics = player.assets.filter(({ card }) => cards[card]?.deck === 'relic').length;
  const counts = [
    { name: 'power', n: player.handSize, always: true },
    { name: 'trophy', n: player.trophyPoints, always: true },
    { name: 'completed', n: player.completed, always: isCharacter },
    { name: 'asset', n: player.assets.length, always: true },
    { name: 'relic', n: relics, always: false },
    { name: 'corruption', n: player.corruption.length, always: false },
    { name: 'affiliation', n: player.affiliations.length, always: false },
    { name: 'seal', n: player.seals, always: false },
  ] as const;
  return counts
    .filter(({ n, always }) => always || n > 0)
    .map(({ name, n }) => (
      <Stat key={name} name={name} label={t(relicHoldingWords[name], { n })} isNamed>
        {n}
      </Stat>
    ));
}

function Figures({ player }: { player: PlayerView }): ReactNode {
  const { t } = useWords();
  const { view, wording } = useRelic();
  const isNemesis = player.role === 'nemesis';
  const mission = view.cards[player.mission?.card ?? ''];
  const needed = mission?.goal && 'n' in mission.goal ? mission.goal.n : 1;
  const progress = player.mission?.progress ?? 0;
  return (
    <>
      <span className="relic-plate-stats">
        <Attributes of={player} isNamed />
        <Stat
          name={isNemesis ? 'infamy' : 'influence'}
          label={t(isNemesis ? words.infamy : words.influence)}
          isNamed
        >
          {isNemesis ? `${player.infamy}/${FIGURES.winningInfamy}` : player.influence}
        </Stat>
      </span>
      <span className="relic-plate-holdings">
        <Holdings player={player} />
      </span>
      <Stages player={player} />
      {mission && (
        <small className="relic-plate-mission">
          <Icon name={STATS.completed.icon} /> {wording.card(mission)[0]}{' '}
          {progress > 0 && `(${progress}/${needed})`}
        </small>
      )}
    </>
  );
}

export function Players(): ReactNode {
  const { t, text } = useWords();
  const { view, inspect } = useRelic();
  return (
    <nav
      className="relic-players scrolls"
      aria-label={t(relicTableWords.players)}
      data-crowded={view.players.length > 4}
    >
      {view.players.map((player) => (
        <button
          key={player.id}
          type="button"
          className="relic-plate relic-panel"
          style={tinted(player.colour)}
          data-player={player.id}
          aria-current={player.id === (view.turn?.who ?? view.question?.who)}
          onClick={() => inspect(player.id)}
        >
          <PlayerPortrait player={player} size={26} />
          <span className="relic-plate-name">
            <strong className="grow">{text(player.name)}</strong>
            <PlayerTag roleId={String(player.id)} />
            {player.apostate && <Mark icon="pentacle" label={t(relicCardWords.apostate)} />}
            {player.missesTurn && <Mark icon="hourglass" label={t(words.missesTurn)} />}
            {player.bot && <Mark icon="cpu" label={t(words.playedByBot)} />}
            {player.space && <small>{t(words.shortLevel, { n: player.level })}</small>}
          </span>
          {player.sheet && !player.eliminated ? (
            <Figures player={player} />
          ) : (
            <small>{t(player.eliminated ? words.eliminated : words.awaitingSheet)}</small>
          )}
        </button>
      ))}
    </nav>
  );
}

function Mark({ icon, label }: { icon: string; label: string }): ReactNode {
  return (
    <span className="muted" role="img" aria-label={label} title={label}>
      <Icon name={icon} />
    </span>
  );
}
