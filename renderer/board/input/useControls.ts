import { useCallback, useMemo, useState } from 'react';
import type { DungeonView, Offer } from '../../../shared/dungeon/view/schema.ts';
import { cellUnder } from '../geometry.ts';
import { type Choice, choicesOf, needsAsking } from '../offers/choices.ts';
import { isJustPicked } from '../offers/just-picked.ts';
import { type Aim, isSameSpot, type Spot, spotAt } from '../offers/spot.ts';
import type { BoardProps } from '../props.ts';

interface Menu {
  /** A menu lasts only as long as the view that it was opened on. */
  view: DungeonView;
  spot: Spot;
  previewed: Offer | null;
}

/** What pointing and clicking mean, be it by mouse or by keyboard. */
export interface Controls {
  aim: Aim | null;
  spot: Spot | null;
  menu: Menu | null;
  pointAt(aim: Aim | null): void;
  act(aim: Aim): void;
  /** A finger cannot hover, so a first tap previews and a second acts. */
  tap(aim: Aim): void;
  /** Whether the table takes pings. */
  ping(aim: Aim): boolean;
  inspect(aim: Aim): void;
  /** Whether there is a figure here that can be dragged. One that is waiting for its turn starts it. */
  pickUp(aim: Aim): boolean;
  choose(choice: Choice): void;
  preview(offer: Offer): void;
  closeMenu(): void;
}

export function useControls(props: BoardProps): Controls {
  const { view, onPick, onCommand, onRefusal, onInspect, onPing } = props;
  const [aim, setAim] = useState<Aim | null>(null);
  const [opened, setMenu] = useState<Menu | null>(null);
  const isPicking = onPick !== null;
  const offered = useMemo(() => (isPicking ? { ...view, offers: [] } : view), [view, isPicking]);
  const shortcuts = isPicking ? undefined : props.shortcuts;
  const spotUnder = useCallback(
    (at: Aim): Spot => {
      const found = spotAt(offered, at);
      return shortcuts ? { ...found, offers: shortcuts.offersAt(found) } : found;
    },
    [offered, shortcuts],
  );
  const spot = useMemo(() => aim && spotUnder(aim), [spotUnder, aim]);
  const menu = opened?.view === offered ? opened : null;

  // The preview stays until the host has answered, which spares a frame. It would then hide what happens next.
  const [chosenOn, setChosenOn] = useState<DungeonView | null>(null);
  if (chosenOn && chosenOn !== view) {
    setChosenOn(null);
    if (!aim?.byKeyboard) setAim(null);
  }

  function choose({ command, offer }: Choice): void {
    setChosenOn(view);
    // After a quick click there is no preview yet, and working one out would only hold the result up.
    if (!aim?.byKeyboard && !spot?.offers.includes(offer)) setAim(null);
    onCommand(command);
  }

  function act(at: Aim): void {
    const clicked = spotUnder(at);
    const { cell, figure, door, offers } = clicked;
    const [likeliest] = offers.flatMap(choicesOf);
    const refusal = offers[0]?.refusal;
    setMenu(null);
    if (shortcuts?.select(clicked, at.selects === true)) return;
    if (onPick) {
      onPick({ cell, figureId: figure?.id ?? null, doorId: door?.id ?? null });
    } else if (menu) {
      // A second click on the same place confirms, and one anywhere else backs out.
      if (likeliest && likeliest.offer === menu.spot.offers[0]) choose(likeliest);
    } else if (likeliest) {
      if (!needsAsking(offers)) choose(likeliest);
      else setMenu({ view: offered, spot: clicked, previewed: null });
    } else if (refusal) {
      onRefusal(refusal);
    } else if (figure && !isJustPicked(view, figure.id)) {
      onInspect(figure.id);
    }
  }

  return {
    aim,
    spot,
    menu,
    act,
    choose,
    tap(at) {
      const tapped = spotUnder(at);
      if (shortcuts?.select(tapped, false)) return;
      // A menu is a preview in itself.
      const opensMenu = needsAsking(tapped.offers);
      const isConfirmed = spot !== null && aim?.byTouch && isSameSpot(spot, tapped);
      const acts = isPicking || menu !== null || opensMenu || isConfirmed;
      setAim(acts ? null : at);
      if (acts) act(at);
    },
    ping({ point }) {
      onPing?.(cellUnder(point));
      return onPing !== undefined;
    },
    pointAt(next) {
      const isUnchanged =
        next && spot && next.byKeyboard === aim?.byKeyboard && isSameSpot(spot, spotUnder(next));
      if (!isUnchanged) setAim(next);
    },
    inspect(at) {
      const { figure } = spotUnder(at);
      setMenu(null);
      if (figure) onInspect(figure.id);
    },
    pickUp(at) {
      const { figure, offers } = spotUnder(at);
      if (!figure || isPicking) return false;
      setMenu(null);
      if (figure.id === view.turn?.figureId) return true;
      const start = offers.find(({ command, refusal }) => command.type === 'activate' && !refusal);
      if (start) onCommand(start.command);
      return start !== undefined;
    },
    preview: (previewed) => setMenu((current) => current && { ...current, previewed }),
    closeMenu: () => setMenu(null),
  };
}
