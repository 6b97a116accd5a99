import type { Bilingual } from '../../shared/core/text.ts';

export const packWords = {
  button: {
    en: 'Your own content{count, plural, =0 {} one { · # pack} other { · # packs}}',
    fr: 'Votre contenu{count, plural, =0 {} one { · # pack} other { · # packs}}',
  },
  heading: { en: 'Your own content', fr: 'Votre contenu' },
  purpose: {
    en: 'A pack is a text file that adds or changes heroes, monsters, items and feats, to match your box or your house rules. It applies to new games only.',
    fr: 'Un pack est un fichier texte qui ajoute ou modifie héros, monstres, objets et exploits, selon votre boîte ou vos règles maison. Il ne vaut que pour les nouvelles parties.',
  },
  add: { en: 'Add a pack file', fr: 'Ajouter un pack' },
  example: { en: 'Save an example to edit', fr: 'Enregistrer un exemple à modifier' },
  list: { en: 'Your packs: the last one wins', fr: 'Vos packs : le dernier l’emporte' },
  none: {
    en: 'None yet. Games use the core content.',
    fr: 'Aucun pour l’instant. Les parties utilisent le contenu de base.',
  },
  unusable: {
    en: 'Not in use: it may need a pack that is switched off or gone.',
    fr: 'Inutilisé : il dépend peut-être d’un pack désactivé ou retiré.',
  },
  remove: { en: 'Remove', fr: 'Retirer' },
  removeTitle: { en: 'Remove this pack?', fr: 'Retirer ce pack ?' },
  removeText: {
    en: 'Games already begun keep their copy of “{name}”, and your file stays where it is. Campaign heroes who come from it, or own its items, need it to play again.',
    fr: 'Les parties commencées gardent leur copie de « {name} », et votre fichier reste en place. Les héros de campagne qui en viennent, ou qui possèdent ses objets, en ont besoin pour rejouer.',
  },
} satisfies Record<string, Bilingual>;

export const countWords = {
  heroes: { en: '{count, plural, one {# hero} other {# heroes}}', fr: '{count} héros' },
  monsters: {
    en: '{count, plural, one {# monster} other {# monsters}}',
    fr: '{count, plural, one {# monstre} other {# monstres}}',
  },
  items: {
    en: '{count, plural, one {# item} other {# items}}',
    fr: '{count, plural, one {# objet} other {# objets}}',
  },
  feats: {
    en: '{count, plural, one {# feat} other {# feats}}',
    fr: '{count, plural, one {# exploit} other {# exploits}}',
  },
  dice: {
    en: '{count, plural, one {# die} other {# dice}}',
    fr: '{count, plural, one {# dé} other {# dés}}',
  },
} satisfies Record<string, Bilingual>;

export const severityWords = {
  error: { en: 'Error', fr: 'Erreur' },
  warning: { en: 'Warning', fr: 'Attention' },
} satisfies Record<string, Bilingual>;
