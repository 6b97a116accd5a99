import { type ReactNode, useState } from 'react';
import type { Pack } from '../../../shared/content/schema.ts';
import type { ScenarioCard } from '../../../shared/protocol.ts';
import { useShell } from '../../app/shell.ts';
import { useListing } from '../../host/useListing.ts';
import { useDraft } from './draft.ts';
import { PartyStep } from './PartyStep.tsx';
import { ScenarioStep } from './ScenarioStep.tsx';
import './scenarios.css';
import './party.css';

interface StepsProps {
  pack: Pack;
  scenarios: ScenarioCard[];
  onAdded(): Promise<void>;
}

function Steps({ pack, scenarios, onAdded }: StepsProps): ReactNode {
  const { ask, enter } = useShell();
  const [draft, change] = useDraft(pack);
  const [step, setStep] = useState<'scenario' | 'party'>('scenario');
  const scenario =
    scenarios.find((card) => card.id === draft.scenarioId) ??
    scenarios.find((card) => !card.tutorial) ??
    scenarios[0];

  if (step === 'party' && scenario) {
    return (
      <PartyStep
        pack={pack}
        scenario={scenario}
        draft={draft}
        onChange={(party) => change({ party })}
        onBack={() => setStep('scenario')}
        onBegin={() => enter(() => ask('dungeon.create', { ...draft, scenarioId: scenario.id }))}
      />
    );
  }
  return (
    <ScenarioStep
      scenarios={scenarios}
      chosen={scenario}
      draft={draft}
      onChange={change}
      onAdded={onAdded}
      onNext={() => setStep('party')}
    />
  );
}

export function NewGame(): ReactNode {
  const [pack] = useListing('content.get');
  const [scenarios, readScenarios] = useListing('scenarios.list');
  if (!pack || !scenarios) return <div className="page masonry" />;
  return <Steps pack={pack} scenarios={scenarios} onAdded={readScenarios} />;
}
