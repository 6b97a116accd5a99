import { createContext, useContext } from 'react';
import { pointOf, rectangleRound } from '../../../shared/dungeon/authoring/editor/layers.ts';
import { middleOf } from '../../../shared/dungeon/authoring/editor/motion.ts';
import { contentsOf } from '../../../shared/dungeon/authoring/editor/selection.ts';
import type { NameKind } from '../../../shared/dungeon/model/scenario/name-kinds.ts';
import { objectsOf } from '../../../shared/dungeon/model/scenario/object-schema.ts';
import { objectSuits } from '../../../shared/dungeon/model/scenario/trigger-fitting.ts';
import type { Moment } from '../../../shared/dungeon/model/scenario/trigger-schema.ts';
import { useWords } from '../../locales/language.tsx';
import { useOpenDesk } from '../desk.ts';
import type { Option } from '../forms/fields.tsx';
import { useWriting } from '../forms/writing.tsx';
import { optionsOf } from '../naming.ts';
import type { Stock } from './starters.ts';

/** What a part's form needs to know of the trigger around it. */
export interface Scope {
  when: Moment;
  hasActor: boolean;
  /** Selects an action's monster on the map. */
  showSpawn(action: object): void;
}

export const ScopeContext = createContext<Scope>({ when: 'gameStarted', hasActor: false, showSpawn() {} });

/** The names that a part of some kind can hold. An object must be of the right sort. */
export function useNames(): (name: NameKind, kind: string) => Option[] {
  const words = useWords();
  const desk = useOpenDesk();
  const suits = (id: string, kind: string): boolean =>
    objectsOf(desk.scenario).some((object) => object.id === id && objectSuits(object, kind));
  return (name, kind) =>
    optionsOf(desk, name, words).filter(({ value }) => name !== 'object' || suits(value, kind));
}

export function useStock(): Stock {
  const desk = useOpenDesk();
  const names = useNames();
  const { when, hasActor } = useContext(ScopeContext);
  const { cells } = contentsOf(desk, desk.pack);
  return {
    language: useWriting(),
    first: (name, kind) => names(name, kind)[0]?.value,
    at: cells.length > 0 ? middleOf(rectangleRound(cells.map(pointOf))) : desk.scenario.start[0],
    hasActor,
    isLasting: when === 'always',
  };
}
