import type { ReactNode } from 'react';
import { z } from 'zod';
import type { Message } from '../../../shared/core/message.ts';
import { campaignMessage } from '../../../shared/dungeon/campaign/campaign.messages.ts';
import {
  asOnPaper,
  equipmentRefusals,
  MAX_COINS,
  type PaperSheet,
  paperSheetSchema,
} from '../../../shared/dungeon/campaign/paper-sheet.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { MOST_CARRIED, receiving } from '../../../shared/dungeon/campaign/town/gear.ts';
import { itemCard } from '../../../shared/dungeon/model/cards.ts';
import type { Pack } from '../../../shared/dungeon/model/content/schema.ts';
import { ATTACK_TYPES } from '../../../shared/dungeon/model/content/vocabulary.ts';
import {
  advanceAt,
  MAX_LEVEL,
  MAX_TRAIT_DICE,
  resurrectionPrice,
} from '../../../shared/dungeon/model/prices.ts';
import { usePlace } from '../../app/place.ts';
import { rosterWords } from '../../locales/campaign.ts';
import { sheetWords, statWords } from '../../locales/cards.ts';
import { Said, useWords } from '../../locales/language.tsx';
import { formWords, sheetFormWords as words } from '../../locales/paper.ts';
import { CloseButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { positioned, upTo } from '../../ui/positioned.ts';
import { Segments } from '../../ui/Segments.tsx';
import { Toggle } from '../../ui/Toggle.tsx';
import { FormDialog } from './FormDialog.tsx';
import { AmountField, FieldFault } from './fields.tsx';
import { ItemPicker } from './ItemPicker.tsx';
import { PowerDiceField } from './PowerDiceField.tsx';
import { readAmount } from './typed-amount.ts';

const LEVELS = upTo(MAX_LEVEL + 1).slice(1);
const COINS = { min: 0, max: MAX_COINS };

/** A sheet in the writing, with its coins as typed. */
const draftSchema = paperSheetSchema.extend({ coins: z.string() });
type Draft = z.infer<typeof draftSchema>;

interface ItemsProps {
  pack: Pack;
  hero: RosterHero;
  onChange(items: RosterHero['items']): void;
}

function CarriedItems({ pack, hero, onChange }: ItemsProps): ReactNode {
  const { t, text } = useWords();
  const { items } = hero;
  const refusals = equipmentRefusals(pack, hero);
  return (
    <ul className="carried scrolls">
      {items.length === 0 && <li className="muted">{t(rosterWords.noGear)}</li>}
      {positioned(items).map(([slot, { id, equipped }]) => {
        const { name, icon } = itemCard(pack, id);
        const refusal = refusals[slot];
        return (
          <li key={`${slot}:${id}`} data-carried={id}>
            <div className="row">
              <Icon name={icon} />
              <span className="grow">{text(name)}</span>
              <Segments<'equipped' | 'pack'>
                label={text(name)}
                values={['equipped', 'pack']}
                value={equipped ? 'equipped' : 'pack'}
                show={(each) => t(sheetWords[each])}
                onChange={(place) => onChange(items.with(slot, { id, equipped: place === 'equipped' }))}
              />
              <CloseButton
                aria-label={t(formWords.remove, { item: name })}
                onClick={() => onChange(items.toSpliced(slot, 1))}
              />
            </div>
            {refusal && (
              <FieldFault>
                <Said message={refusal} />
              </FieldFault>
            )}
          </li>
        );
      })}
    </ul>
  );
}

interface Props {
  pack: Pack;
  hero: RosterHero;
  sheet: PaperSheet;
  /** A hero who is new here, and not one whose sheet is corrected. */
  isNew: boolean;
  /** Why the hero cannot be marked as fallen. */
  noFall?: Message | null;
  onSubmit(sheet: PaperSheet): void;
  onClose(): void;
}

/** A hero's level, coins, power dice and items, written as they stand on paper. */
export function SheetDialog({ pack, hero, sheet, isNew, noFall, onSubmit, onClose }: Props): ReactNode {
  const { t, say } = useWords();
  const blank = { ...sheet, coins: String(sheet.coins) };
  const [draft, setDraft] = usePlace('paper.sheet', draftSchema, blank);
  const write = (changes: Partial<Draft>): void => setDraft({ ...draft, ...changes });
  const written = { ...draft, coins: readAmount(draft.coins, COINS) ?? 0 };
  const onPaper = asOnPaper(hero, written);
  const card = hero.cards.sheet;
  return (
    <FormDialog
      title={t(isNew ? words.enterTitle : words.correctTitle, { name: card.name })}
      icon={card.icon}
      className="sheet-dialog"
      verb={t(words.keep)}
      isTouched={JSON.stringify(draft) !== JSON.stringify(blank)}
      onSubmit={() => onSubmit(written)}
      onClose={onClose}
    >
      <section className="stack">
        <div className="paper-field row" data-field="level">
          <span>{t(words.level)}</span>
          <Segments
            className="grow"
            label={t(words.level)}
            values={LEVELS}
            value={draft.level}
            show={String}
            onChange={(level) => write({ level })}
          />
        </div>
        <AmountField
          name="coins"
          label={t(statWords.coins)}
          bounds={COINS}
          value={draft.coins}
          onChange={(coins) => write({ coins })}
        />
        <h3 className="caption">{t(sheetWords.traits)}</h3>
        {ATTACK_TYPES.map((type) => (
          <PowerDiceField
            key={type}
            type={type}
            dice={draft.traits[type]}
            onChange={(dice) => write({ traits: { ...draft.traits, [type]: dice } })}
          />
        ))}
        <small>{t(words.diceHelp, { limit: MAX_TRAIT_DICE })}</small>
        <div data-field="fallen">
          <Toggle
            label={t(words.fallen)}
            detail={t(words.fallenDetail, { coins: resurrectionPrice(card) })}
            checked={draft.fallen}
            // V9.2: the advance comes after the resurrection, so a fallen hero's sheet cannot show it yet.
            onChange={(fallen) => write(isNew ? { fallen, advanceDue: fallen } : { fallen })}
          />
          {draft.fallen && noFall && <FieldFault>{say(noFall)}</FieldFault>}
        </div>
        {isNew ? (
          <div data-field="advanceDue">
            <Toggle
              label={t(words.advanceDue)}
              detail={t(words.advanceDetail, { coins: advanceAt(draft.level) })}
              checked={draft.advanceDue}
              onChange={(advanceDue) => write({ advanceDue })}
            />
          </div>
        ) : (
          <p className="muted">{t(words.correctText)}</p>
        )}
      </section>
      <section className="stack">
        <h3 className="caption">{t(words.items)}</h3>
        <CarriedItems pack={pack} hero={onPaper} onChange={(items) => write({ items })} />
      </section>
      {draft.items.length < MOST_CARRIED ? (
        <ItemPicker
          pack={pack}
          label={t(formWords.findItem)}
          onPick={(item) => write({ items: receiving(pack, onPaper, item).items })}
        />
      ) : (
        <p className="muted">{say(campaignMessage('campaign.armsFull', { who: card.name }))}</p>
      )}
    </FormDialog>
  );
}
