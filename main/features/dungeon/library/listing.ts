import { picturesOf } from '../../../../shared/dungeon/authoring/bundle/bundle.ts';
import { jsonBytes } from '../../../../shared/dungeon/authoring/bundle/json-text.ts';
import { titleIn, type Unplayable } from '../../../../shared/dungeon/authoring/bundle/shelf.ts';
import { readScenario } from '../../../../shared/dungeon/authoring/scenario/read.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import type { Scenario } from '../../../../shared/dungeon/model/scenario/schema.ts';
import type { ScenarioCard } from '../../../../shared/routes/library.ts';
import { hashOf } from '../../../pictures/pictures.ts';

/** Raise it when a listing's shape changes. The stored ones are then made again. */
export const LISTING_VERSION = 1;

/** All that the library needs to know of a playable scenario without opening it. */
export interface Playable {
  card: ScenarioCard;
  /** The same for two scenarios that are the same, however their files were written. */
  digest: string;
  pictures: string[];
}

export type Listing = Playable | Unplayable;

/** A scenario as it is stored, and as it crosses between threads, where bytes cost far less than objects. */
export interface ScenarioFile extends Playable {
  bytes: Uint8Array;
}

export const isPlayable = (listing: Listing): listing is Playable => 'card' in listing;

export function cardOf(scenario: Scenario, shipped: boolean): ScenarioCard {
  const { id, title, summary, author, licence, version, levels, tutorial, outdoor } = scenario;
  const { icon = null, cover = null, minutes = null } = scenario;
  return {
    id,
    title,
    summary,
    author,
    licence,
    version,
    icon,
    cover,
    levels,
    minutes,
    tutorial,
    outdoor,
    shipped,
  };
}

export function fileOf(scenario: Scenario): ScenarioFile {
  const bytes = jsonBytes(scenario);
  return { bytes, card: cardOf(scenario, false), digest: hashOf(bytes), pictures: picturesOf(scenario) };
}

export function listingOf({ id, bytes, pack }: { id: string; bytes: Uint8Array; pack: Pack }): Listing {
  const { scenario, problems } = readScenario(bytes, pack);
  if (!scenario) return { kind: 'scenario', id, title: titleIn(bytes, id), problems };
  const { bytes: _, ...playable } = fileOf(scenario);
  return playable;
}
