export const cause = {
  lettersLost:
    'Les polices n’ont que des lettres latines, grecques et cyrilliques. Ces caractères ont perdu leur accent, ou sont devenus des points d’interrogation : {letters}',
};
