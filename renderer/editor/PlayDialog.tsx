import { type ReactNode, useState } from 'react';
import type { Pack } from '../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../shared/dungeon/model/scenario/schema.ts';
import { type Bots, NO_BOTS } from '../../shared/dungeon/model/setup.ts';
import { useShell } from '../app/shell.ts';
import { PlayersForm } from '../dungeon/setup/PlayersForm.tsx';
import { LevelField } from '../library/fields.tsx';
import { appWords } from '../locales/app.ts';
import { playWords } from '../locales/editor.ts';
import { useWords } from '../locales/language.tsx';
import { Button } from '../ui/Button.tsx';
import { Modal } from '../ui/Modal.tsx';
import { Segments } from '../ui/Segments.tsx';

interface Props {
  scenario: Scenario;
  /** The same with its start moved to the selection, and what that is called. */
  here: { scenario: Scenario; name: string } | null;
  pack: Pack;
  onClose(): void;
}

/** Starts a game of the draft, with a ready party. */
export function PlayDialog({ scenario, here, pack, onClose }: Props): ReactNode {
  const { t } = useWords();
  const { ask, enter } = useShell();
  const [from, setFrom] = useState<'start' | 'here'>(here ? 'here' : 'start');
  const [heroes, setHeroes] = useState(2);
  const [level, setLevel] = useState(scenario.levels.min);
  const [bots, setBots] = useState<Bots>({ ...NO_BOTS, peeking: true });
  const party = pack.readyParty
    .slice(0, heroes)
    .flatMap((id) => pack.heroes.find((hero) => hero.id === id) ?? []);

  function play(): void {
    const seated = { ...bots, heroes: bots.heroes.filter((id) => party.some((hero) => hero.id === id)) };
    enter(() =>
      ask('editor.play', {
        scenario: from === 'here' && here ? here.scenario : scenario,
        heroes,
        level,
        bots: seated,
      }),
    );
  }

  const actions = (
    <>
      <Button onClick={onClose}>{t(appWords.cancel)}</Button>
      <Button tone="primary" icon="crossed-swords" data-begin data-autofocus onClick={play}>
        {t(playWords.play)}
      </Button>
    </>
  );
  return (
    <Modal
      title={t(here ? playWords.playFromHere : playWords.play)}
      icon="crossed-swords"
      className="play-dialog"
      actions={actions}
      onClose={onClose}
    >
      {here && (
        <Segments
          label={t(playWords.from)}
          values={['here', 'start'] as const}
          value={from}
          show={(place) =>
            place === 'here' ? t(playWords.fromHere, { name: here.name }) : t(playWords.fromStart)
          }
          onChange={(place) => setFrom(place)}
        />
      )}
      <Segments
        label={t(playWords.party)}
        values={[2, 3, 4]}
        value={heroes}
        show={(count) => t(playWords.heroes, { count })}
        onChange={(count) => setHeroes(count)}
      />
      <LevelField value={level} onChange={setLevel} />
      <PlayersForm heroes={party} bots={bots} onChange={setBots} />
    </Modal>
  );
}
