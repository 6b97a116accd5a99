import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import {
  type CardboardGame,
  MAX_TITLE_LENGTH,
  recordCardboardGame,
  refuseInterlude,
} from '../../../shared/dungeon/campaign/cardboard.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { briefOf, leadsToCamp, nextLeg } from '../../../shared/dungeon/campaign/road.ts';
import { SIDES } from '../../../shared/dungeon/model/vocabulary.ts';
import { usePlace } from '../../app/place.ts';
import { useShell } from '../../app/shell.ts';
import { townWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { cardboardWords as words } from '../../locales/paper.ts';
import { Segments } from '../../ui/Segments.tsx';
import { ShareRows } from '../report/ShareRows.tsx';
import { useVisit } from '../town/town-context.ts';
import { FormDialog } from './FormDialog.tsx';
import { TextField } from './fields.tsx';
import { LootColumn } from './LootColumn.tsx';
import { blankLoot, type LootDraft, lootDraftSchema, lootFrom } from './loot-draft.ts';

/** V9.4 */
const PILES = [0, 1, 2, 3];
const COINS_A_PILE = 100;

const draftSchema = z.object({
  scenario: z.enum(['next', 'other']),
  title: z.string(),
  winner: z.enum(SIDES),
  /** By the hero's id. */
  loot: z.record(z.string(), lootDraftSchema),
});
type Draft = z.infer<typeof draftSchema>;

/** Records a scenario that was played on cardboard, and shows what the rules will pay for it. */
export function CardboardDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t, text } = useWords();
  const { ask } = useShell();
  const { view, pack, change, goTo } = useVisit();
  const { campaign, heroes } = view;
  const leg = nextLeg(campaign);
  const blank: Draft = { scenario: 'next', title: '', winner: 'heroes', loot: {} };
  const [draft, setDraft] = usePlace('paper.cardboard', draftSchema, blank);
  const [wasSent, setSent] = useState(false);
  const write = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });
  const lootOf = (hero: RosterHero): LootDraft => draft.loot[hero.id] ?? blankLoot(campaign, hero);

  function writeLoot(those: RosterHero[], changes: Partial<LootDraft>): void {
    const written = those.map((hero) => [hero.id, { ...lootOf(hero), ...changes }]);
    write({ loot: { ...draft.loot, ...Object.fromEntries(written) } });
  }

  const isOther = !leg || draft.scenario === 'other';
  const game: CardboardGame = {
    title: isOther ? draft.title.trim() : null,
    winner: draft.winner,
    loot: heroes.map((hero) => lootFrom(campaign, hero, lootOf(hero))),
  };
  const { report } = recordCardboardGame(pack, view, 'preview', game);
  const isUntitled = game.title === '';

  async function record(): Promise<void> {
    setSent(true);
    if (!isUntitled && (await change((at) => ask('campaign.record', { ...at, game })))) goTo('square');
  }

  return (
    <FormDialog
      title={t(words.title)}
      icon="rolling-dices"
      className="cardboard-dialog"
      verb={t(words.record)}
      isTouched={JSON.stringify(draft) !== JSON.stringify(blank)}
      onSubmit={record}
      onClose={onClose}
    >
      <div className="cardboard-facts">
        {leg && (
          <Segments<Draft['scenario']>
            label={t(words.scenario)}
            values={refuseInterlude(campaign) ? ['next'] : ['next', 'other']}
            value={draft.scenario}
            show={(each) =>
              each === 'next' ? text(briefOf(campaign, leg.scenarioId).title) : t(words.other)
            }
            onChange={(scenario) => write({ scenario })}
          />
        )}
        <Segments
          label={t(words.result)}
          values={['heroes', 'overlord'] as const}
          value={draft.winner}
          show={(side) => t(side === 'heroes' ? townWords.won : townWords.lost)}
          onChange={(winner) => write({ winner })}
        />
        <div className="row" data-field="piles">
          {t(words.piles)}
          <Segments
            label={t(words.piles)}
            values={PILES}
            value={
              PILES.find((piles) => game.loot.every(({ coins }) => coins === piles * COINS_A_PILE)) ?? -1
            }
            show={String}
            onChange={(piles) => writeLoot(heroes, { coins: String(piles * COINS_A_PILE) })}
          />
        </div>
      </div>
      {isOther && (
        <TextField
          name="title"
          label={t(words.otherTitle)}
          maxLength={MAX_TITLE_LENGTH}
          value={draft.title}
          fault={wasSent && isUntitled ? t(words.titleNeeded) : null}
          onChange={(title) => write({ title })}
        />
      )}
      <ul className="loot-columns">
        {heroes.map((hero, seat) => (
          <LootColumn
            key={hero.id}
            hero={hero}
            draft={lootOf(hero)}
            carriesOn={leadsToCamp(campaign, report)}
            onChange={(changes) => writeLoot([hero], changes)}
          >
            {report.shares[seat] && <ShareRows report={report} share={report.shares[seat]} />}
          </LootColumn>
        ))}
      </ul>
    </FormDialog>
  );
}
