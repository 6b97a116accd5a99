import { jsonBytes } from '../../../../shared/dungeon/authoring/bundle/json-text.ts';
import { duelOdds } from '../../../../shared/dungeon/authoring/packs/duel.ts';
import type { Duel } from '../../../../shared/dungeon/authoring/packs/duel-schema.ts';
import type { Pack } from '../../../../shared/dungeon/model/content/schema.ts';
import { fileNameFor } from '../../../../shared/files/file-name.ts';
import type { workshopRoutes } from '../../../../shared/routes/workshop.ts';
import type { HandlersOf } from '../../feature.ts';
import { withPictures } from '../packs/pack-pictures.ts';
import type { DungeonServices } from '../services.ts';
import { Workshop } from './workshop.ts';

function holdsAll({ heroes, monsters, items }: Pack, { hero, monster, weapon }: Duel): boolean {
  const has = (entries: { id: string }[], wanted: string): boolean => entries.some(({ id }) => id === wanted);
  return has(heroes, hero) && has(monsters, monster) && (weapon === null || has(items, weapon));
}

export function workshopHandlers(services: DungeonServices): HandlersOf<typeof workshopRoutes> {
  const workshop = new Workshop(services);
  return {
    'workshop.open': ({ packId }) => {
      const id = packId ?? workshop.lastPackId();
      return { pack: workshop.view(id), base: workshop.benchFor(id).base };
    },
    'workshop.save': ({ packId, card }) => {
      workshop.save(packId, card);
      return workshop.view(packId);
    },
    'workshop.forget': ({ packId, shelf, id }) => {
      workshop.forget(packId, shelf, id);
      return workshop.view(packId);
    },
    'workshop.rename': ({ packId, name, author }) => {
      workshop.rename(packId, name, author);
      return workshop.view(packId);
    },
    'workshop.odds': ({ packId, duel }) => {
      const { content } = workshop.benchFor(packId);
      return { odds: holdsAll(content, duel) ? duelOdds(content, duel) : null };
    },
    'workshop.export': ({ packId }) => {
      const { file, content } = workshop.benchFor(packId);
      const name = `${fileNameFor(file.name, services.settings.get().language)}.pack.json`;
      return { name, bytes: new Uint8Array(jsonBytes(withPictures(file, content, services.pictures))) };
    },
  };
}
