import type { Bilingual } from '../core/text.ts';
import type { DoorKind, Heading, Terrain, TrapKind } from '../scenario/vocabulary.ts';

export const mapWords = {
  overlordMap: { en: 'The overlord’s map', fr: 'Carte du Seigneur' },
  heroesMap: { en: 'The heroes’ map', fr: 'Carte des héros' },
  start: { en: 'Start', fr: 'Départ' },
  stairs: { en: 'Stairs', fr: 'Escalier' },
  gold: { en: 'Gold pile', fr: 'Tas d’or' },
  chest: { en: 'Chest', fr: 'Coffre' },
  boulder: { en: 'Boulder', fr: 'Rocher' },
  ramp: { en: 'Ramp', fr: 'Rampe' },
  boss: { en: '{name} ({kind})', fr: '{name} ({kind})' },
  named: { en: '{name}', fr: '{name}' },
  forParty: { en: '{sizes} heroes', fr: '{sizes} héros' },
  partyBadge: { en: 'Only for that many heroes', fr: 'Selon le nombre de héros' },
} satisfies Record<string, Bilingual>;

export const doorWords: Record<DoorKind, Bilingual> = {
  door: { en: 'Door', fr: 'Porte' },
  secret: { en: 'Secret door', fr: 'Porte secrète' },
  portcullis: { en: 'Portcullis', fr: 'Herse' },
};

export const terrainWords: Record<Terrain, Bilingual> = {
  rubble: { en: 'Rubble', fr: 'Gravats' },
  water: { en: 'Water', fr: 'Eau' },
  pit: { en: 'Pit', fr: 'Fosse' },
  mud: { en: 'Mud', fr: 'Boue' },
  lava: { en: 'Lava', fr: 'Lave' },
  ice: { en: 'Ice', fr: 'Glace' },
  tree: { en: 'Tree', fr: 'Arbre' },
  mist: { en: 'Mist', fr: 'Brume' },
};

export const trapWords: Record<TrapKind, Bilingual> = {
  spikedPit: { en: 'Spiked pit', fr: 'Fosse à pointes' },
  caveIn: { en: 'Cave-in', fr: 'Éboulement' },
  blades: { en: 'Blades', fr: 'Lames' },
  darts: { en: 'Dart field', fr: 'Champ de fléchettes' },
  lava: { en: 'Hidden lava', fr: 'Lave cachée' },
  crushingWall: { en: 'Crushing wall', fr: 'Mur écraseur' },
  ambush: { en: 'Ambush', fr: 'Embuscade' },
};

export const headingWords: Record<Heading, Bilingual> = {
  north: { en: 'heading north', fr: 'vers le nord' },
  east: { en: 'heading east', fr: 'vers l’est' },
  south: { en: 'heading south', fr: 'vers le sud' },
  west: { en: 'heading west', fr: 'vers l’ouest' },
};
