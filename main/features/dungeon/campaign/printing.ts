import type { Message } from '../../../../shared/core/message.ts';
import { packWith } from '../../../../shared/dungeon/campaign/roster.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { message } from '../../../../shared/dungeon/model/messages/index.ts';
import type { ReplyOf, RequestOf } from '../../../../shared/protocol.ts';
import { filesThread } from '../files-thread.ts';
import { worded } from '../library/worded.ts';
import type { DungeonServices } from '../services.ts';
import { type CampaignStore, stopIf } from './campaign-store.ts';

function refuseUnknown(pack: Pack, { heroes, cards }: RequestOf<'print.sheets'>): Message | null {
  const known: Record<string, { id: string }[]> = { item: pack.items, feat: pack.feats, powers: pack.heroes };
  const wanted = [
    ...cards,
    ...heroes.flatMap(({ hero, items }) => [
      { kind: 'powers', id: hero },
      ...items.map(({ id }) => ({ kind: 'item', id })),
    ]),
  ];
  const unknown = wanted.find(({ kind, id }) => !known[kind]?.some((card) => card.id === id));
  return unknown ? message('refuse.unknownContent', { id: unknown.id }) : null;
}

/** Prints from the content in use, and from the cards that the roster's heroes keep for themselves. */
export async function printSheets(
  { packs, settings, waits }: DungeonServices,
  campaignStore: CampaignStore,
  request: RequestOf<'print.sheets'>,
): Promise<ReplyOf<'print.sheets'>> {
  const pack = packWith(packs.current, campaignStore.roster());
  stopIf(refuseUnknown(pack, request));
  const { language } = settings.get();
  const { warnings, ...file } = await waits.during('printing', (running) =>
    filesThread.run('sheets', { request, pack, language }, running),
  );
  return { ...file, problems: worded(warnings, language) };
}
