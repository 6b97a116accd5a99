import type { Pack } from '../../shared/content/schema.ts';
import { formatText } from '../../shared/core/format.ts';
import type { Language } from '../../shared/core/text.ts';
import { hostMessages } from '../../shared/host-messages.ts';
import type { ReplyOf, ScenarioCard } from '../../shared/protocol.ts';
import { describeProblem, readScenario } from '../../shared/scenario/read.ts';
import type { Scenario } from '../../shared/scenario/schema.ts';
import type { ScenarioFiles } from '../store/scenario-files.ts';
import type { Store } from '../store/store.ts';
import type { Packs } from './packs.ts';
import { refuse } from './refusal.ts';

function cardOf(scenario: Scenario, shipped: boolean): ScenarioCard {
  const { id, title, summary, author, icon = null, levels, minutes = null, tutorial } = scenario;
  return { id, title, summary, author, icon, levels, minutes, tutorial, shipped };
}

/** The scenarios that can be played: those that ship, then those that players have added. */
export class Library {
  private readonly addedFiles: ScenarioFiles;
  private shippedOnceRead: Scenario[] | undefined;

  constructor(
    private readonly shippedFiles: readonly Uint8Array[],
    store: Store,
    private readonly packs: Packs,
  ) {
    this.addedFiles = store.scenarioFiles;
  }

  private get pack(): Pack {
    return this.packs.current;
  }

  cards(): ScenarioCard[] {
    return [
      ...this.shipped().map((scenario) => cardOf(scenario, true)),
      ...this.added().map((scenario) => cardOf(scenario, false)),
    ];
  }

  scenario(id: string): Scenario {
    const hasId = (scenario: Scenario): boolean => scenario.id === id;
    return this.shipped().find(hasId) ?? this.added().find(hasId) ?? refuse('host.noSuchScenario');
  }

  add(bytes: Uint8Array, language: Language): ReplyOf<'scenarios.add'> {
    const { scenario, problems: found } = readScenario(bytes, this.pack);
    const problems = found.map((problem) => ({
      severity: problem.severity,
      message: describeProblem(problem, language),
    }));
    if (!scenario || problems.some(({ severity }) => severity === 'error')) return { card: null, problems };

    if (this.isShipped(scenario.id)) {
      const message = formatText(hostMessages['host.shippedId'], language, { id: scenario.id });
      return { card: null, problems: [{ severity: 'error', message }, ...problems] };
    }
    this.addedFiles.put(scenario.id, bytes);
    return { card: cardOf(scenario, false), problems };
  }

  private isShipped(id: string): boolean {
    return this.shipped().some((scenario) => scenario.id === id);
  }

  private shipped(): Scenario[] {
    this.shippedOnceRead ??= this.read(this.shippedFiles).sort(
      (a, b) => Number(b.tutorial) - Number(a.tutorial),
    );
    return this.shippedOnceRead;
  }

  /** A later version may ship a scenario under an id that a player has used. */
  private added(): Scenario[] {
    return this.read(this.addedFiles.all()).filter(({ id }) => !this.isShipped(id));
  }

  private read(files: readonly Uint8Array[]): Scenario[] {
    return files.flatMap((bytes) => readScenario(bytes, this.pack).scenario ?? []);
  }
}
