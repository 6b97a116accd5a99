export const effects = {
  title: 'Compétences, marqueurs et potions',
  rules: {
    'B5.1': {
      title: 'Les compétences',
      text: 'Chaque compétence est expliquée sur la carte qui la porte, et dans la liste des compétences. Celles qui agissent sur une touche demandent au moins 1 dégât, compté avant l’armure. Les rangs d’une même compétence s’additionnent.',
      ruling:
        'Commandement, Malédiction noire et les exploits comptent leurs cases à travers les murs, sauf si le réglage de la table demande de les contourner. La Peur de plusieurs cibles s’additionne. Fracas demande au moins un dé ajouté, dans la limite de 5 dés de pouvoir ; un blanc sur l’un d’eux fait alors échouer l’attaque. Rage ajoute des dés jusqu’à cette limite, puis améliore les plus faibles. Contre Peau de fer, la Sorcellerie sert encore à la portée. Avec Métamorphose, le premier dé choisi fixe le type de l’attaque.',
      unconfirmed:
        'Tout Malédiction noire, Tir rapide, Régénération, Pied sûr et Implacable, et le prix en éclairs du bonus de Fracas.',
    },
    'B5.2': {
      title: 'Les effets secondaires',
      text: 'Saignement, brûlure, hébétement, étourdissement et toile donnent un marqueur par touche, et le poison un par blessure subie. Les marqueurs se cumulent. Ils se résolvent au début du tour de la figurine, sauf le poison, qui attend des soins, et les malédictions, qui restent (V6.10). Un boss ne peut pas être étourdi.',
      ruling:
        'L’ordre est : Régénération, ventre d’un monstre, saignement, brûlure, hébétement, toile, invisibilité, puis étourdissement. Le propriétaire d’une figurine hébétée choisit les dés qu’elle perd.',
      unconfirmed: 'L’ordre dans lequel les différents marqueurs se résolvent.',
    },
    'B5.3': {
      title: 'Les potions',
      text: 'Un héros peut boire une potion équipée par tour, pour 1 point de mouvement. Elle met fin à l’effet de la précédente. La potion de soins rend de la vie, celle de vitalité toute la fatigue, et celle de pouvoir renforce la prochaine attaque. L’invulnérabilité se garde jusqu’à ce que le héros la dépense contre une attaque. L’invisibilité donne Furtivité tant qu’elle dure.',
      unconfirmed: 'La façon dont l’invulnérabilité se dépense et dont l’invisibilité prend fin.',
    },
    'B5.4': {
      title: 'Les exploits',
      text: 'Il y a trois piles d’exploits : combat, subterfuge et magie. Chaque héros pioche dans chacune autant de cartes que sa fiche l’indique, 4 au plus en tout, à l’abri du regard du Seigneur. Les cartes ne s’échangent pas. Un héros en joue au plus une pendant le tour des héros et une pendant celui du Seigneur. Un exploit est proposé au moment où il peut être joué.',
      ruling:
        'Les bonus se jouent après le jet, mais Extension et Balayage avant, et celui qui n’a pas servi à la fin du tour est perdu. Une riposte s’annonce en même temps que l’attaque subie, et se porte avec n’importe quelle arme. Un exploit qui annule une touche n’est proposé que si le coup blesserait. Un héros englouti n’en joue aucun. Si la table garde les exploits secrets, le jeu s’arrête chaque fois que le dos des cartes d’un héros pourrait en cacher un qui convient ; un héros peut couper ces propositions sur sa fiche.',
    },
    'B5.5': {
      title: 'Attaques de zone',
      text: 'Explosion, Foudre, Souffle, Bond et Balayage ne font qu’un jet, dont tous les dégâts vont à chaque figurine touchée. Explosion, Foudre et Souffle sont facultatifs, frappent aussi les alliés, et s’arrêtent aux murs et aux portes fermées. Bond et Balayage ne frappent que les ennemis. Le plateau montre qui sera touché avant l’attaque.',
      ruling:
        'Une Explosion doit porter jusqu’à son centre, et peut toucher son auteur. Achetée avec des éclairs après le jet, elle est centrée sur la cible. Souffle et Foudre ignorent la portée, même contre un monstre qui plane. Un Bond part de la case où se tient la figurine, doit survoler un ennemi, et ignore Aura. Dans une attaque de zone, le dé de furtivité n’épargne que les figurines furtives.',
    },
  },
};
