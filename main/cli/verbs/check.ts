import { looksLikePack, packSummary, readPack } from '../../../shared/dungeon/authoring/packs/read.ts';
import { type ScenarioSummary, summarise } from '../../../shared/dungeon/authoring/scenario/summary.ts';
import { accept, attempt } from '../../../shared/files/bad-file.ts';
import { isError, type Problem } from '../../../shared/files/problem.ts';
import { catalogue } from '../../../shared/locales/catalogue.ts';
import * as en from '../../../shared/locales/en/cli/check.ts';
import * as fr from '../../../shared/locales/fr/cli/check.ts';
import { looksLikeRelicPack, readRelicPack, relicPackSummary } from '../../../shared/relic/packs/read.ts';
import { readScenarioOrBundle } from '../../features/dungeon/import/read-bundle.ts';
import { inputBytes, packFor, reportOn, summaryLine } from '../file-report.ts';
import type { Given, Verb } from '../verb.ts';
import { say } from '../words.ts';

const phrases = catalogue({ en, fr });

interface Findings {
  summary: ScenarioSummary | null;
  /** A campaign's, one by one. */
  scenarios?: ({ id: string } & ScenarioSummary)[];
  pack?: ReturnType<typeof packSummary>;
  relicPack?: ReturnType<typeof relicPackSummary>;
}

function total(summaries: readonly ScenarioSummary[]): ScenarioSummary {
  return summaries.reduce((sum, next) => ({
    floorCells: sum.floorCells + next.floorCells,
    tiles: sum.tiles + next.tiles,
    doors: sum.doors + next.doors,
    secretDoors: sum.secretDoors + next.secretDoors,
    traps: sum.traps + next.traps,
    monsters: sum.monsters + next.monsters,
    chests: sum.chests + next.chests,
    goldPiles: sum.goldPiles + next.goldPiles,
    outdoor: sum.outdoor || next.outdoor,
  }));
}

async function examine(file: string, given: Given, warnings: Problem[]): Promise<Findings> {
  const bytes = await inputBytes(file);
  if (looksLikeRelicPack(bytes)) {
    const { relicPack } = await import('../../../shared/relic/content/core-pack.ts');
    const { file: value, problems } = readRelicPack(bytes, relicPack);
    return { summary: null, relicPack: relicPackSummary(accept({ value, problems }, warnings)) };
  }
  const pack = await packFor(given);
  if (looksLikePack(file, bytes)) {
    const { file: value, problems } = readPack(bytes, pack);
    return { summary: null, pack: packSummary(accept({ value, problems }, warnings)) };
  }
  const { campaign, scenarios } = accept(await readScenarioOrBundle(bytes, pack), warnings);
  const summary = total(scenarios.map(summarise));
  if (!campaign) return { summary };
  return { summary, scenarios: scenarios.map((scenario) => ({ id: scenario.id, ...summarise(scenario) })) };
}

export const verb: Verb = {
  operands: ['FILE'],
  options: { pack: 'FILE' },
  does: phrases.verb.does,
  async run([file = ''], language, given) {
    const { value: findings, problems: found } = await attempt((warnings) => examine(file, given, warnings));
    const { problems, lines } = reportOn(file, found, language);
    const errors = found.filter(isError).length;
    lines.push(say(findings ? 'playable' : 'unplayable', language, { file, errors }));
    if (findings?.summary) lines.push(summaryLine(findings.summary, language));
    return { ok: findings !== null, details: { problems, summary: null, ...findings }, lines };
  },
};
