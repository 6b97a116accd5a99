import type { ReactNode } from 'react';
import { potionText } from '../../../shared/dungeon/reference/potions.ts';
import type { FigureView, SheetView } from '../../../shared/dungeon/view/schema.ts';
import { isJustPicked } from '../../board/offers/just-picked.ts';
import { featWords } from '../../locales/feats.ts';
import { useWords } from '../../locales/language.tsx';
import { playWords, statusWords } from '../../locales/play.ts';
import { PlayerTag } from '../../seats/PlayerTag.tsx';
import { Button } from '../../ui/Button.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Portrait, tinted } from '../../ui/Portrait.tsx';
import { positioned } from '../../ui/positioned.ts';
import { Tip } from '../../ui/Tip.tsx';
import { ItemCard } from '../cards/ItemCard.tsx';
import { Stat } from '../cards/Stat.tsx';
import { InstructionMenu } from '../companions/InstructionMenu.tsx';
import { FeatCard } from '../feats/FeatCard.tsx';
import { activationOf, offerAttributes } from '../offers/offers.ts';
import { usePointing } from '../offers/usePointing.ts';
import { usePlay } from '../play/play-context.ts';
import { useShortcutChoices } from '../shortcuts/choices.ts';
import { possibleTargets, sendingOffer } from '../shortcuts/monster-offers.ts';
import { Gauge, TokenChips } from './Gauges.tsx';
import { statusOf } from './status.ts';

function FeatCount({ sheet }: { sheet: SheetView }): ReactNode {
  const { t } = useWords();
  const { inspect } = usePlay();
  const { hand, backs } = sheet.feats;
  if (backs.length === 0) return null;
  const label = t(featWords.held, { count: backs.length });
  const cards = hand && positioned(hand).map(([position, feat]) => <FeatCard key={position} feat={feat} />);
  return (
    <Tip side="right" content={cards ?? label}>
      <button type="button" data-hand data-ready aria-label={label} onClick={() => inspect(sheet.figureId)}>
        <Icon name="poker-hand" />
      </button>
    </Tip>
  );
}

function Marks({ hero, sheet }: { hero: FigureView; sheet: SheetView | undefined }): ReactNode {
  const { t } = useWords();
  const potion = sheet?.potion;
  if (hero.tokens.length === 0 && hero.heldBy.length === 0 && !potion) return null;
  return (
    <div className="wrap">
      <TokenChips tokens={hero.tokens} />
      {hero.heldBy.length > 0 && (
        <span className="chip token-chip" data-held>
          <Icon name="grab" />
          {t(statusWords.held)}
        </span>
      )}
      {potion && (
        <span className="chip" data-potion={potion} title={t(potionText[potion])}>
          <Icon name="magic-potion" />
          {t(statusWords.potion, { potion })}
        </span>
      )}
    </div>
  );
}

function Belt({ sheet }: { sheet: SheetView }): ReactNode {
  const { text } = useWords();
  const { view, inspect } = usePlay();
  return (
    <div className="belt">
      {positioned(sheet.items).map(([slot, { item, equipped, exhausted }]) => (
        <Tip key={slot} side="right" content={<ItemCard item={item} tier={view.tier} />}>
          <button
            type="button"
            aria-label={text(item.name)}
            data-ready={equipped && !exhausted}
            onClick={() => inspect(sheet.figureId)}
          >
            <Icon name={item.icon} />
          </button>
        </Tip>
      ))}
      <FeatCount sheet={sheet} />
      <Stat name="coins" value={sheet.coins} />
    </div>
  );
}

/** A click on the hero starts their turn if it can, and otherwise opens their sheet. An escort has none. */
export function HeroPlate({ hero, sheet }: { hero: FigureView; sheet: SheetView | undefined }): ReactNode {
  const { t, text } = useWords();
  const { view, take, inspect } = usePlay();
  const pointing = usePointing(null, hero.id);
  const offer = activationOf(view, hero.id);
  const activation = offer?.refusal ? undefined : offer;
  const active = view.turn?.figureId === hero.id;
  const sheetLabel = t(playWords.sheetOf, { name: hero.name });
  const { selected, planning } = useShortcutChoices();

  function pick(): void {
    if (selected.length > 0 && possibleTargets(view).includes(hero))
      take(sendingOffer(selected, hero, planning));
    else if (activation) take(activation);
    else if (!isJustPicked(view, hero.id)) inspect(hero.id);
  }

  return (
    <li
      className="hero-plate card"
      style={tinted(hero.colour)}
      data-hero={hero.id}
      data-active={active}
      data-resting={hero.life === 0 || (hero.done && view.phase === 'heroes')}
      {...pointing}
    >
      <div className="hero-top">
        <button
          type="button"
          className="hero-head"
          onClick={pick}
          {...(activation && offerAttributes(activation))}
        >
          <Portrait icon={hero.icon} picture={hero.picture} colour={hero.colour} size={40} />
          <span className="grow">
            <strong>{text(hero.name)}</strong>
            <PlayerTag roleId={hero.id} />
            <small data-ordered={hero.order !== null}>{t(statusOf(view, hero))}</small>
          </span>
        </button>
        <Button
          data-sheet
          tone="quiet"
          icon="knapsack"
          aria-label={sheetLabel}
          title={sheetLabel}
          onClick={() => inspect(hero.id)}
        />
      </div>
      <div className="row">
        <div className="gauges grow">
          <Gauge name="life" value={hero.life} max={hero.maxLife} />
          {sheet && <Gauge name="fatigue" value={sheet.fatigue} max={sheet.maxFatigue} />}
        </div>
        <Stat name="armour" value={hero.armour} />
      </div>
      <Marks hero={hero} sheet={sheet} />
      {sheet && <InstructionMenu hero={hero} sheet={sheet} />}
      {active && sheet && <Belt sheet={sheet} />}
    </li>
  );
}
