import { memo, type ReactNode } from 'react';
import { useWords } from '../../locales/language.tsx';
import { barWords } from '../../locales/play.ts';
import { Button } from '../../ui/Button.tsx';
import { KeyCap } from '../../ui/KeyCap.tsx';
import { Portrait } from '../../ui/Portrait.tsx';
import { useShortcut } from '../../ui/useShortcut.ts';
import { usePlay } from '../play/play-context.ts';
import { SearchSwitch } from '../shortcuts/MarchControls.tsx';
import { MonsterSlots } from '../shortcuts/MonsterSlots.tsx';
import { mayMarch } from '../shortcuts/march-offers.ts';
import { isGroup, layOutBar, type OfferGroup } from './bar-layout.ts';
import { OfferButton } from './OfferButton.tsx';
import { OfferMenu } from './OfferMenu.tsx';
import { activationOf, nextActivation, offerKey } from './offers.ts';
import { TurnStatus } from './TurnStatus.tsx';

const NEXT_KEY = 'N';

function GroupSlot({ group, chord }: { group: OfferGroup; chord: string | undefined }): ReactNode {
  const { t } = useWords();
  const trigger = (
    <Button
      className="slot"
      icon={group.icon}
      data-group={group.name}
      data-spent={group.offers.every((offer) => offer.refusal)}
    >
      <span className="offer-words">{t(group.label)}</span>
      {chord && <KeyCap chord={chord} />}
    </Button>
  );
  return (
    <OfferMenu
      tray={group.offers.every(({ feat }) => !feat)}
      offers={group.offers}
      chord={chord}
      trigger={trigger}
    />
  );
}

/** Each hero keeps the same number key, whoever has played. */
function HeroSlots(): ReactNode {
  const { text } = useWords();
  const { view } = usePlay();
  const heroes = view.figures.filter((figure) => figure.side === 'heroes');
  return heroes.map((hero, seat) => {
    const offer = activationOf(view, hero.id);
    return (
      offer && (
        <OfferButton key={hero.id} offer={offer} className="slot slot-hero" chord={String(seat + 1)}>
          <Portrait icon={hero.icon} picture={hero.picture} colour={hero.colour} size={32} />
          <span className="offer-words">{text(hero.name)}</span>
        </OfferButton>
      )
    );
  });
}

export const ActionBar = memo(function ActionBar(): ReactNode {
  const { t } = useWords();
  const { view, take } = usePlay();
  const { slots, ending } = layOutBar(view.offers);
  const next = nextActivation(view);
  const nextMonster = view.phase === 'overlord' ? next : undefined;
  const choosingHero = view.phase === 'heroes' && !view.turn;
  const digitAt = (index: number): string | undefined => (choosingHero ? undefined : String(index + 1));
  useShortcut(next && !nextMonster ? NEXT_KEY : undefined, () => next && take(next));

  // The overlord is not urged, nor given a key, to end a turn in which monsters have yet to act.
  const isEarly = ending?.command.type === 'endOverlordTurn' && nextMonster !== undefined;
  return (
    <section className="action-bar" aria-label={t(barWords.label)} data-may-march={mayMarch(view)}>
      <TurnStatus />
      {choosingHero && <HeroSlots />}
      <SearchSwitch />
      <MonsterSlots />
      {slots.map((slot, index) =>
        isGroup(slot) ? (
          <GroupSlot key={slot.name} group={slot} chord={digitAt(index)} />
        ) : (
          <OfferButton
            key={offerKey(slot)}
            offer={slot}
            className="slot"
            chord={slot.command.type === 'endOverlordTurn' ? undefined : digitAt(index)}
          />
        ),
      )}
      {nextMonster && (
        <OfferButton
          offer={nextMonster}
          data-next-monster
          className="bar-end"
          tone={view.turn ? 'plain' : 'primary'}
          chord={NEXT_KEY}
        >
          <span className="offer-words">{t(barWords.nextMonster)}</span>
        </OfferButton>
      )}
      {ending && (
        <OfferButton
          offer={ending}
          className="bar-end"
          tone={isEarly ? 'plain' : 'primary'}
          chord={isEarly ? undefined : 'Space'}
        />
      )}
    </section>
  );
});
