import type { ReactNode } from 'react';
import { refuseHaul } from '../../../shared/dungeon/campaign/cardboard.ts';
import type { RosterHero } from '../../../shared/dungeon/campaign/records.ts';
import { itemCard } from '../../../shared/dungeon/model/cards.ts';
import { reportWords } from '../../locales/campaign.ts';
import { useWords } from '../../locales/language.tsx';
import { formWords, cardboardWords as words } from '../../locales/paper.ts';
import { Button, CloseButton } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Toggle } from '../../ui/Toggle.tsx';
import { useVisit } from '../town/town-context.ts';
import { AmountField, FieldFault } from './fields.tsx';
import { ItemPicker } from './ItemPicker.tsx';
import { boundsOf, type LootDraft, lootFrom } from './loot-draft.ts';

interface Props {
  hero: RosterHero;
  draft: LootDraft;
  /** An epic goes on, with the life and fatigue that are left (V9.10). */
  carriesOn: boolean;
  onChange(changes: Partial<LootDraft>): void;
  /** What the rules will pay. */
  children: ReactNode;
}

function SpentItems({ hero, draft: { spentSlots }, onChange }: Props): ReactNode {
  const { t, text } = useWords();
  const { pack } = useVisit();
  const toggled = (slot: number): number[] =>
    spentSlots.includes(slot) ? spentSlots.filter((each) => each !== slot) : [...spentSlots, slot];
  if (hero.items.length === 0) return null;
  return (
    <div className="spent wrap">
      <small>{t(words.spent)}</small>
      {positioned(hero.items).map(([slot, { id }]) => (
        <Button
          key={slot}
          className="button-small"
          data-spent={id}
          aria-pressed={spentSlots.includes(slot)}
          onClick={() => onChange({ spentSlots: toggled(slot) })}
        >
          {text(itemCard(pack, id).name)}
        </Button>
      ))}
    </div>
  );
}

/** What one hero brings back from a game on cardboard. */
export function LootColumn(props: Props): ReactNode {
  const { hero, draft, carriesOn, onChange, children } = props;
  const { t, text, say } = useWords();
  const { view, pack } = useVisit();
  const { name, icon, picture, colour } = hero.cards.sheet;
  const bounds = boundsOf(view.campaign, hero);
  const overload = refuseHaul(hero, lootFrom(view.campaign, hero, draft));
  const amount = (field: keyof typeof bounds, label: string): ReactNode => (
    <AmountField
      name={field}
      label={label}
      bounds={bounds[field]}
      value={draft[field]}
      onChange={(typed) => onChange({ [field]: typed })}
    />
  );
  return (
    <li className="loot-column stack" style={tinted(colour)} data-loot={hero.hero}>
      <div className="row">
        <Portrait icon={icon} picture={picture} colour={colour} size={32} />
        <b className="grow">{text(name)}</b>
        <Toggle
          label={t(words.fell)}
          checked={!draft.standing}
          onChange={(fell) => onChange({ standing: !fell })}
        />
      </div>
      {amount('coins', t(reportWords.loot))}
      {carriesOn && draft.standing && amount('life', t(words.lifeLeft))}
      {carriesOn && amount('fatigue', t(words.fatigueLeft))}
      <ItemPicker
        folded
        pack={pack}
        label={t(words.findItem)}
        onPick={({ id }) => onChange({ found: [...draft.found, id] })}
      />
      <div className="stack tight grow">
        {positioned(draft.found).map(([position, id]) => (
          <div key={position} className="row" data-found={id}>
            <Icon name={itemCard(pack, id).icon} />
            <span className="grow">{text(itemCard(pack, id).name)}</span>
            <CloseButton
              aria-label={t(formWords.remove, { item: itemCard(pack, id).name })}
              onClick={() => onChange({ found: draft.found.toSpliced(position, 1) })}
            />
          </div>
        ))}
        {overload && <FieldFault>{say(overload)}</FieldFault>}
        <SpentItems {...props} />
      </div>
      {children}
    </li>
  );
}
