export const messages = {
  'playtest.unplayable': 'Les automates ne peuvent pas encore jouer ce scénario : {problem}',
  'playtest.gone': 'Des essais plus récents ont remplacé ceux-ci.',
};
