import { lazy, type ReactNode, Suspense } from 'react';
import { z } from 'zod';
import { Wording } from '../../../shared/relic/content/wording.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { appWords } from '../../locales/app.ts';
import { useWords } from '../../locales/language.tsx';
import { relicTableWords, relicSetupWords as words } from '../../locales/relic.ts';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Page } from '../../ui/Page.tsx';
import { useRelicTheme } from '../useRelicTheme.ts';
import { DRAFT_PLACE, type Draft, draftSchema, FIRST_DRAFT, seatsOf } from './draft.ts';
import { RelicPacks } from './RelicPacks.tsx';
import { OptionsForm, SeatsForm } from './SeatsForm.tsx';

const RelicWorkshop = lazy(async () => ({
  default: (await import('../workshop/RelicWorkshop.tsx')).RelicWorkshop,
}));

interface Props {
  draft: Draft;
  setDraft(draft: Draft): void;
  onEdit(packId: string): void;
}

function SetupPage({ draft, setDraft, onEdit }: Props): ReactNode {
  useRelicTheme();
  const { t, text, language } = useWords();
  const { ask, enter, go } = useShell();
  const [catalogue, readCatalogue] = useListing('relic.catalogue');
  const scenarios = catalogue?.scenarios ?? [];
  const named = scenarios.findIndex(({ id }) => id === draft.scenario);
  const picked = draft.scenario === null ? scenarios.length : Math.max(0, named);
  const scenario = scenarios[picked];
  const wording = catalogue && new Wording(catalogue, language);
  const seats = seatsOf(draft);
  const bots = seats.filter(({ bot }) => bot).length;
  const choices = [
    ...scenarios,
    { id: 'random', icon: 'perspective-dice-six-faces-random', name: words.random },
  ];

  const start = (): void =>
    enter(() => ask('relic.create', { seats, options: draft.options, scenario: scenario?.id ?? null }));
  const footer = (
    <>
      <Button
        data-learn
        className="button-large"
        icon="old-lantern"
        onClick={() => enter(() => ask('relic.learn', {}))}
      >
        {t(words.learn)}
      </Button>
      <p className="grow muted">{t(words.learnDetail)}</p>
      <p className="muted">{t(words.summary, { people: seats.length - bots, bots })}</p>
      <Button
        data-start
        tone="primary"
        className="button-large"
        icon="rocket"
        disabled={!catalogue}
        onClick={start}
      >
        {t(words.start)}
      </Button>
    </>
  );
  return (
    <Page
      className="page relic relic-setup relic-stars"
      screen="relic"
      heading={t(words.title)}
      subheading={t(words.setting)}
      back={t(appWords.home)}
      onBack={() => go('home')}
      footer={footer}
    >
      <section className="relic-panel stack">
        <h2 className="caption">{t(words.scenario)}</h2>
        <div className="relic-scenarios">
          {choices.map(({ id, icon, name }, index) => (
            <button
              key={id}
              type="button"
              data-scenario={id}
              aria-pressed={index === picked}
              onClick={() => setDraft({ ...draft, scenario: scenarios[index]?.id ?? null })}
            >
              <Icon name={icon} />
              {text(name)}
              {index === 0 && <small>{t(words.introductory)}</small>}
            </button>
          ))}
        </div>
        <p className="relic-story">{scenario ? text(scenario.story) : t(words.randomDetail)}</p>
        {scenario && wording && (
          <p>{wording.labelled(t(relicTableWords.atCentre), wording.effects(scenario.confrontation))}</p>
        )}
        {scenario && wording && scenario.traits.length > 0 && (
          <p>{wording.labelled(t(relicTableWords.forAll), wording.traits(scenario.traits))}</p>
        )}
      </section>
      <SeatsForm draft={draft} onChange={setDraft} />
      <OptionsForm draft={draft} onChange={setDraft}>
        <RelicPacks onChanged={readCatalogue} onEdit={onEdit} />
      </OptionsForm>
    </Page>
  );
}

/** The table's choices outlast a visit to the workshop. */
export function RelicSetup(): ReactNode {
  const [draft, setDraft] = usePlace(DRAFT_PLACE, draftSchema, FIRST_DRAFT);
  const [packId, edit] = usePlace('relicPack', z.string().nullable(), null);
  if (packId === null) return <SetupPage draft={draft} setDraft={setDraft} onEdit={edit} />;
  return (
    <Suspense>
      <RelicWorkshop id={packId} onBack={() => edit(null)} />
    </Suspense>
  );
}
