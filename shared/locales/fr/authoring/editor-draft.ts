export const words = {
  dungeon: 'Nouveau donjon',
  wilds: 'Nouvelle contrée',
  campaign: 'Nouvelle campagne',
  author: 'Anonyme',
  summary: 'Une aventure pour deux à quatre héros.',
  intro: 'Les héros se mettent en route.',
  victory: 'Les héros ont triomphé.',
  defeat: 'On ne revit jamais les héros.',
  ending: 'Ainsi s’achève le récit.',
};
