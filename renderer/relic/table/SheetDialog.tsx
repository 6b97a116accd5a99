import type { ReactNode } from 'react';
import { FIGURES } from '../../../shared/relic/content/figures.ts';
import type { Sheet } from '../../../shared/relic/content/schema.ts';
import { ATTRIBUTES } from '../../../shared/relic/content/vocabulary.ts';
import { BASIS_NAMES } from '../../../shared/relic/content/words.ts';
import type { Command, PlayerView } from '../../../shared/relic/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { relicSheetWords as words } from '../../locales/relic.ts';
import { Icon } from '../../ui/Icon.tsx';
import { Modal } from '../../ui/Modal.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { CardFace, CardList } from '../cards/CardFace.tsx';
import { Abilities } from '../cards/SheetFace.tsx';
import { Stat } from '../cards/Stat.tsx';
import { STATS } from '../look.ts';
import { Holdings, PlayerPortrait, Track } from './Players.tsx';
import { useRelic } from './relic-context.ts';

function Tracks({ player, sheet }: { player: PlayerView; sheet: Sheet }): ReactNode {
  const { text } = useWords();
  const { trackLimit, winningInfamy, corruptionLimit } = FIGURES;
  const tracks = [
    ...ATTRIBUTES.filter((name) => sheet.attributes[name] > 0).map((name) => ({
      name,
      label: BASIS_NAMES[name],
      value: player.attributes[name],
      length: trackLimit,
    })),
    { name: 'life', label: words.life, value: player.life, length: trackLimit },
    { name: 'level', label: words.level, value: player.level, length: sheet.track.length },
    player.role === 'nemesis'
      ? ({ name: 'infamy', label: words.infamy, value: player.infamy, length: winningInfamy } as const)
      : ({
          name: 'corruption',
          label: words.corruption,
          value: player.corruption.length,
          length: corruptionLimit,
        } as const),
  ] as const;
  return tracks.map(({ name, label, value, length }) => (
    <div key={name} className="relic-sheet-track">
      <span aria-hidden="true">{text(label)}</span>
      <Track value={value} length={length} colour={STATS[name].colour} />
      <Stat name={name} label={text(label)}>
        {value}
      </Stat>
    </div>
  ));
}

function Summary({ player, sheet }: { player: PlayerView; sheet: Sheet }): ReactNode {
  const { t, text } = useWords();
  const { view, wording } = useRelic();
  const next = sheet.track[player.level];
  return (
    <>
      <div className="row">
        <PlayerPortrait player={player} size={72} />
        <div className="stack tight">
          <Abilities sheet={sheet} />
        </div>
      </div>
      <Tracks player={player} sheet={sheet} />
      {next && <p>{wording.labelled(t(words.nextLevel), wording.effects(next))}</p>}
      <div className="wrap relic-sheet-holdings">
        {player.role === 'character' && (
          <Stat name="influence" label={t(words.influence)} isNamed>
            {player.influence}
          </Stat>
        )}
        <Holdings player={player} />
      </div>
      {player.role === 'character' && (
        <small>{t(words.limits, { power: player.powerLimit, assets: player.assetLimit })}</small>
      )}
      <div className="wrap">
        {view.affiliations
          .filter(({ id }) => player.affiliations.includes(id))
          .map(({ id, icon, name }) => (
            <span key={id} className="chip">
              <Icon name={icon} /> {text(name)}
            </span>
          ))}
      </div>
    </>
  );
}

interface Props {
  player: PlayerView;
  /** Null where this screen may not say who plays. */
  onCommand: ((command: Command) => void) | null;
  onClose(): void;
}

export function SheetDialog({ player, onCommand, onClose }: Props): ReactNode {
  const { t, text } = useWords();
  const sheet = useRelic().view.sheets[player.sheet ?? ''];
  const { id: who, mission, assets, champions, hand, corruption, trophies } = player;
  const first = [...(mission ? [mission.card] : []), ...champions];
  const last = [...(hand ?? []), ...corruption.filter((card) => card !== null), ...trophies];
  return (
    <Modal className="relic-sheet" title={text(player.name)} onClose={onClose}>
      <div className="stack">
        {sheet && <Summary player={player} sheet={sheet} />}
        {onCommand && (
          <Toggle
            label={t(words.playedByBot)}
            checked={player.bot}
            onChange={(bot) => onCommand({ type: 'setBot', who, bot })}
          />
        )}
      </div>
      <div className="relic-sheet-cards">
        <h3 className="caption">{t(words.cards)}</h3>
        {first.length + assets.length + last.length === 0 && <p className="muted">{t(words.noCards)}</p>}
        <CardList ids={first} />
        {positioned(assets).map(([position, { card, charges }]) => (
          <CardFace key={position} id={card} charges={charges} />
        ))}
        <CardList ids={last} />
      </div>
    </Modal>
  );
}
