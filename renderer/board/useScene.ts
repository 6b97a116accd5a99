import { useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { boardWords } from '../locales/board.ts';
import { useWords } from '../locales/language.tsx';
import type { BoardProps } from './props.ts';
import { Scene } from './scene/scene.ts';

/** A scene that follows the view, playing each new list of events once. */
export function useScene({
  view,
  events,
  onBusy,
  onCue,
  pings,
  loadPicture,
  trails,
  isCloseUp = false,
}: BoardProps): Scene {
  const { t, text } = useWords();
  const [scene] = useState(() => new Scene(view));
  const played = useRef(events);
  const pinged = useRef(pings);
  const wordsNow = useEffectEvent(() => ({ miss: t(boardWords.miss), text }));
  const reportBusy = useEffectEvent(onBusy);

  useLayoutEffect(() => {
    let wasPlaying = false;
    const unsubscribe = scene.subscribe(() => {
      if (scene.isPlaying !== wasPlaying) reportBusy(scene.isPlaying);
      wasPlaying = scene.isPlaying;
    });
    return () => {
      unsubscribe();
      if (wasPlaying) reportBusy(false);
    };
  }, [scene]);

  useLayoutEffect(() => scene.showTrails(trails), [scene, trails]);

  useLayoutEffect(() => scene.setCloseUp(isCloseUp), [scene, isCloseUp]);

  useLayoutEffect(() => {
    scene.onCue = onCue;
  }, [scene, onCue]);

  useLayoutEffect(() => {
    const cues = events === played.current ? [] : events.flatMap(({ cue }) => cue ?? []);
    if (events !== played.current && events.length === 0) scene.endEffects();
    played.current = events;
    scene.show(view, cues, wordsNow());
  }, [scene, view, events]);

  useLayoutEffect(() => {
    scene.photos.load = loadPicture;
  }, [scene, loadPicture]);

  useLayoutEffect(() => {
    const shown = new Set(pinged.current?.map(({ id }) => id));
    pinged.current = pings;
    for (const ping of pings?.filter(({ id }) => !shown.has(id)) ?? []) scene.ping(ping);
  }, [scene, pings]);

  return scene;
}
