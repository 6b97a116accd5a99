import { attempt } from '../../../shared/files/bad-file.ts';
import { describeProblem } from '../../../shared/files/problem.ts';
import type { ReplyOf, RequestOf } from '../../../shared/protocol.ts';
import { Refusal } from '../../rpc/refusal.ts';
import type { Services } from '../feature.ts';
import { Archive } from './archive.ts';
import type { KindHandlers } from './kinds.ts';

type Request = RequestOf<'archive.import'>;
type Reply = ReplyOf<'archive.import'>;

function takeIn(services: Services, kinds: KindHandlers, { bytes, onClash }: Request): Reply {
  const archive = new Archive(bytes);
  const { kind } = archive;
  const { clash, affected, cannotReplace, caveat = null, store } = kinds[kind].arrival(archive);
  if (clash && onClash === 'ask')
    return { outcome: 'clash', kind, title: clash, cannotReplace, affected, caveat };
  if (onClash === 'replace' || onClash === 'newer') {
    if (cannotReplace) throw new Refusal(cannotReplace);
    // An open table would go on from a history that is no longer there.
    services.openGame.close();
  }
  return { outcome: 'imported', kind, ...services.store.database.transaction(() => store(onClash))() };
}

/** All of a file is taken in, or none of it. */
export async function importArchive(
  services: Services,
  kinds: KindHandlers,
  request: Request,
): Promise<Reply> {
  const { value, problems } = await attempt(() => takeIn(services, kinds, request));
  const { language } = services.settings.get();
  const worded = problems.map((problem) => ({
    severity: problem.severity,
    message: describeProblem(problem, language),
  }));
  return value ?? { outcome: 'refused', problems: worded };
}
