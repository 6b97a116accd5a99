import type { AbilityId } from '../../model/content/vocabulary.ts';
import type { Area } from './ability.ts';
import { blast } from './blast.ts';
import { fork, nova } from './box-areas.ts';
import { bolt, breath } from './jets.ts';
import { leap } from './leap.ts';
import { sweep } from './sweep.ts';

/** The abilities that lay an attack on several figures. */
export const AREAS: Partial<Record<AbilityId, Area | undefined>> = {
  blast: blast.area,
  bolt: bolt.area,
  breath: breath.area,
  fork,
  nova,
  leap: leap.area,
  sweep: sweep.area,
};
