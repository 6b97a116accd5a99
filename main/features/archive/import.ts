import { attempt } from '../../../shared/files/bad-file.ts';
import { describeProblem } from '../../../shared/files/problem.ts';
import type { ReplyOf, RequestOf } from '../../../shared/protocol.ts';
import { campaignArrival } from '../dungeon/campaign/archive/campaign-arrival.ts';
import { type CampaignStore, stopIf } from '../dungeon/campaign/campaign-store.ts';
import type { Services } from '../feature.ts';
import { Archive } from './archive.ts';
import { type Arrival, type Destination, gameArrival, heroArrival } from './arrivals.ts';

type Request = RequestOf<'archive.import'>;
type Reply = ReplyOf<'archive.import'>;

function arrivalAt(destination: Destination): Arrival {
  const { manifest } = destination.archive;
  switch (manifest.kind) {
    case 'game':
      return gameArrival(destination, manifest.saveId);
    case 'hero':
      return heroArrival(destination, manifest.hero);
    case 'campaign':
      return campaignArrival(destination, manifest);
  }
}

function takeIn(services: Services, campaignStore: CampaignStore, { bytes, onClash }: Request): Reply {
  const archive = new Archive(bytes);
  const { kind } = archive.manifest;
  const {
    clash,
    affected,
    cannotReplace,
    caveat = null,
    store,
  } = arrivalAt({ ...services, campaignStore, archive });
  if (clash && onClash === 'ask')
    return { outcome: 'clash', kind, title: clash, cannotReplace, affected, caveat };
  if (onClash === 'replace' || onClash === 'newer') {
    stopIf(cannotReplace);
    // An open table would go on from a history that is no longer there.
    services.openGame.close();
  }
  return { outcome: 'imported', kind, ...campaignStore.atomically(() => store(onClash)) };
}

/** All of a file is taken in, or none of it. */
export async function importArchive(
  services: Services,
  campaignStore: CampaignStore,
  request: Request,
): Promise<Reply> {
  const { value, problems } = await attempt(() => takeIn(services, campaignStore, request));
  const { language } = services.settings.get();
  const worded = problems.map((problem) => ({
    severity: problem.severity,
    message: describeProblem(problem, language),
  }));
  return value ?? { outcome: 'refused', problems: worded };
}
