import type { ReactNode } from 'react';
import { MAX_BASE_SEATS, MAX_SEATS, MIN_SEATS, nemesesFor } from '../../../shared/relic/setup.ts';
import { useWords } from '../../locales/language.tsx';
import { relicRoleWords, relicSetupWords as words } from '../../locales/relic.ts';
import { Portrait } from '../../ui/Portrait.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { STATS } from '../look.ts';
import { type Draft, seatsOf, withOptions } from './draft.ts';
import { StrengthChoice, TableOptionsForm } from './TableOptionsForm.tsx';

const ROLE_LOOKS = {
  character: { icon: 'astronaut-helmet', colour: STATS.level.colour },
  nemesis: STATS.infamy,
};

interface Props {
  draft: Draft;
  onChange(draft: Draft): void;
}

export function SeatsForm({ draft, onChange }: Props): ReactNode {
  const { t } = useWords();
  const seats = seatsOf(draft);
  const most = draft.options.nemesis ? MAX_SEATS : MAX_BASE_SEATS;
  return (
    <section className="relic-panel stack" data-seats>
      <h2 className="caption">{t(words.seats)}</h2>
      <Segments
        label={t(words.seatCount)}
        values={upTo(most + 1).slice(MIN_SEATS)}
        value={seats.length}
        show={String}
        onChange={(count) =>
          onChange({ ...draft, bots: upTo(count).map((seat) => draft.bots[seat] ?? true) })
        }
      />
      {positioned(seats).map(([seat, { role, bot }]) => (
        <div key={seat} className="row" data-seat={seat}>
          <Portrait {...ROLE_LOOKS[role]} size={42} />
          <span className="grow">
            <strong>{t(words.seat, { n: seat + 1 })}</strong>
            <br />
            <small>{t(relicRoleWords[role])}</small>
          </span>
          <Segments
            label={t(words.seat, { n: seat + 1 })}
            values={['person', 'bot'] as const}
            value={bot ? 'bot' : 'person'}
            show={(player) => t(words[player])}
            onChange={(player) => onChange({ ...draft, bots: draft.bots.with(seat, player === 'bot') })}
          />
        </div>
      ))}
      {seats.some(({ bot }) => bot) && (
        <StrengthChoice
          options={draft.options}
          onChange={(changes) => onChange(withOptions(draft, changes))}
        />
      )}
      <small>{t(words.seatOrder)}</small>
    </section>
  );
}

export function OptionsForm({ draft, onChange, children }: Props & { children: ReactNode }): ReactNode {
  const { t } = useWords();
  const { options, withNemeses } = draft;
  const toggle = (option: 'halls' | 'nemesis' | 'sanctuary'): ReactNode => (
    <Toggle
      label={t(words[option])}
      detail={t(words[`${option}Detail`])}
      checked={options[option]}
      onChange={(checked) => onChange(withOptions(draft, { [option]: checked }))}
    />
  );
  return (
    <section className="relic-panel stack">
      <h2 className="caption">{t(words.expansions)}</h2>
      {toggle('halls')}
      {toggle('nemesis')}
      {options.nemesis && nemesesFor(draft.bots.length) > 0 && (
        <Toggle
          label={t(words.nemeses)}
          detail={t(words.nemesesDetail)}
          checked={withNemeses}
          onChange={(checked) => onChange({ ...draft, withNemeses: checked })}
        />
      )}
      <TableOptionsForm options={options} onChange={(changes) => onChange(withOptions(draft, changes))} />
      {toggle('sanctuary')}
      <div data-option="reading">
        <Toggle
          label={t(words.published)}
          detail={t(words.publishedDetail)}
          checked={options.reading === 'published'}
          onChange={(checked) => onChange(withOptions(draft, { reading: checked ? 'published' : 'aid' }))}
        />
      </div>
      {children}
    </section>
  );
}
