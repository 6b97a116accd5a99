import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { DungeonView } from '../../../shared/dungeon/view/schema.ts';
import { useWords } from '../../locales/language.tsx';
import { pinWords } from '../../locales/referee.ts';
import { Icon } from '../../ui/Icon.tsx';
import type { Camera } from '../camera/camera.ts';
import { cellCentre } from '../geometry.ts';

function Pin({ pin, camera }: { pin: DungeonView['pins'][number]; camera: Camera }): ReactNode {
  const { t } = useWords();
  const root = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const follow = (): void => {
      const { x, y } = camera.toScreen(cellCentre(pin.cell));
      root.current?.style.setProperty('translate', `${x}px ${y}px`);
    };
    follow();
    return camera.subscribe(follow);
  }, [camera, pin.cell]);
  return (
    <p ref={root} className="board-pin" data-pin data-hidden={pin.hidden}>
      {pin.hidden && <Icon name="semi-closed-eye" />}
      {pin.hidden && <span className="visually-hidden">{t(pinWords.hidden)} </span>}
      {pin.label}
    </p>
  );
}

/** The referee's pins. Their labels keep one size at every zoom, and let clicks through. */
export function Pins({ pins, camera }: { pins: DungeonView['pins']; camera: Camera }): ReactNode {
  return pins.map((pin) => <Pin key={`${pin.cell} ${pin.shown}`} pin={pin} camera={camera} />);
}
