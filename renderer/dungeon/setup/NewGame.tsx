import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import type { ScenarioCard } from '../../../shared/protocol.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { useInstalled } from '../../library/opening.ts';
import { choiceOf, useDraft } from './draft.ts';
import { OwnPacks } from './OwnPacks.tsx';
import { PartyStep } from './PartyStep.tsx';
import { ScenarioStep } from './ScenarioStep.tsx';

interface StepsProps {
  pack: Pack;
  scenarios: ScenarioCard[];
  /** Reads the content and the scenarios again. */
  onChanged(): Promise<void>;
}

function Steps({ pack, scenarios, onChanged }: StepsProps): ReactNode {
  const { ask, enter } = useShell();
  const [draft, change] = useDraft(pack);
  const [step, setStep] = usePlace('new-game.step', z.enum(['scenario', 'party']), 'scenario');
  const scenario =
    scenarios.find((card) => card.id === draft.scenarioId) ??
    scenarios.find((card) => !card.tutorial) ??
    scenarios[0];
  useInstalled(async (kind, id) => {
    await onChanged();
    const cards = kind === 'scenario' ? await ask('scenarios.list', {}) : null;
    const added = cards?.find((card) => card.id === id);
    if (added) change(choiceOf(added, draft));
  });

  const packs = <OwnPacks onChanged={onChanged} />;

  if (step === 'party' && scenario) {
    const { level, options, bots } = draft;
    return (
      <PartyStep
        pack={pack}
        scenario={scenario}
        draft={draft}
        packs={packs}
        onChange={change}
        onBack={() => setStep('scenario')}
        onBegin={(party) =>
          enter(() => ask('dungeon.create', { scenarioId: scenario.id, level, party, options, bots }))
        }
      />
    );
  }
  return (
    <ScenarioStep
      scenarios={scenarios}
      chosen={scenario}
      draft={draft}
      packs={packs}
      onChange={change}
      onNext={() => setStep('party')}
    />
  );
}

export function NewGame(): ReactNode {
  const [pack, readPack] = useListing('content.get');
  const [scenarios, readScenarios] = useListing('scenarios.list');
  async function readBoth(): Promise<void> {
    await Promise.all([readPack(), readScenarios()]);
  }
  if (!pack || !scenarios) return <div className="page masonry" />;
  return <Steps pack={pack} scenarios={scenarios} onChanged={readBoth} />;
}
