export const packWords = {
  button: 'Votre contenu{count, plural, =0 {} one { · # pack} other { · # packs}}',
  heading: 'Votre contenu',
  purpose:
    'Un pack est un fichier texte qui ajoute ou modifie héros, monstres, objets et exploits, selon votre boîte ou vos règles maison. Il ne vaut que pour les nouvelles parties.',
  add: 'Ajouter un pack',
  example: 'Enregistrer un exemple à modifier',
  list: 'Vos packs : le dernier l’emporte',
  none: 'Aucun pour l’instant. Les parties utilisent le contenu de base.',
  unusable: 'Inutilisé : il dépend peut-être d’un pack désactivé ou retiré.',
  remove: 'Retirer',
  removeTitle: 'Retirer ce pack ?',
  removeText:
    'Les parties commencées gardent leur copie de « {name} », et votre fichier reste en place. Les héros de campagne qui en viennent, ou qui possèdent ses objets, en ont besoin pour rejouer.',
};

export const countWords = {
  heroes: '{count} héros',
  monsters: '{count, plural, one {# monstre} other {# monstres}}',
  items: '{count, plural, one {# objet} other {# objets}}',
  feats: '{count, plural, one {# exploit} other {# exploits}}',
  dice: '{count, plural, one {# dé} other {# dés}}',
};

export const severityWords = { error: 'Erreur', warning: 'Attention' };
