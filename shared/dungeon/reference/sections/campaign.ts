import type { RuleSection } from '../../../core/rule.ts';

export const campaign: RuleSection = {
  id: 'campaign',
  title: { en: 'The campaign', fr: 'La campagne' },
  rules: [
    {
      id: 'V9.1',
      title: { en: 'Lasting heroes', fr: 'Des héros qui durent' },
      text: {
        en: 'Two to four heroes play, and keep their gear from game to game. A new hero has 300 coins.',
        fr: 'On joue de deux à quatre héros, qui gardent leur équipement de partie en partie. Un nouveau héros reçoit 300 pièces.',
      },
      ruling: {
        en: 'A hero is in one unfinished game at a time, and the halt in an epic adventure counts as one. A party holds each hero’s sheet once.',
        fr: 'Un héros n’est engagé que dans une partie à la fois, et la halte d’une aventure épique en est une. Une même fiche de héros ne figure qu’une fois dans une équipe.',
      },
    },
    {
      id: 'V9.2',
      title: { en: 'Levels, advances and rewards', fr: 'Niveaux, avances et récompenses' },
      text: {
        en: 'A campaign is six scenarios, one for each level. Before each, every hero is paid an advance: 100 coins at levels 1 and 2, 200 at 3 and 4, and 300 at 5 and 6. After a win, each hero still standing is rewarded: 200 at levels 1 and 2, 300 at 3 and 4, 400 at 5, and glory at 6.\nMonsters and treasure are copper at levels 1 and 2, silver at 3 and 4, and gold at 5 and 6. At even levels, monsters have the armour of the next tier. Their life is twice the copper card’s at level 1, the silver card’s at 2, the gold card’s at 3 and 4, and the diamond card’s at 5 and 6. Spiders have twice that. A master has 1 more life than a normal monster on each card, so a master beastman has 10, 9, 13, 13, 17 and 17.',
        fr: 'Une campagne compte six scénarios, un par niveau. Avant chacun, chaque héros reçoit une avance : 100 pièces aux niveaux 1 et 2, 200 aux niveaux 3 et 4, 300 aux niveaux 5 et 6. Après une victoire, chaque héros encore debout reçoit une récompense : 200 aux niveaux 1 et 2, 300 aux niveaux 3 et 4, 400 au niveau 5, et la gloire au niveau 6.\nMonstres et trésors sont cuivre aux niveaux 1 et 2, argent aux niveaux 3 et 4, or aux niveaux 5 et 6. Aux niveaux pairs, les monstres ont l’armure du rang suivant. Leur vie est le double de celle de la carte cuivre au niveau 1, puis celle de la carte argent au niveau 2, or aux niveaux 3 et 4, diamant aux niveaux 5 et 6. Les araignées en ont le double. Sur chaque carte, un maître a 1 point de vie de plus qu’un monstre normal : un maître homme-bête en a donc 10, 9, 13, 13, 17 et 17.',
      },
      ruling: {
        en: 'Where the content has no treasure of the level’s tier, chests give the best tier below. The advance and the reward follow each hero’s own level. The advance is paid as the hero reaches town alive, so never towards a resurrection.',
        fr: 'Si le contenu n’a aucun trésor du niveau en cours, les coffres donnent ceux du meilleur niveau inférieur. L’avance et la récompense suivent le niveau de chaque héros. L’avance se verse quand il arrive vivant en ville : elle ne paie donc jamais une résurrection.',
      },
      unconfirmed: {
        en: 'Every monster’s life, armour, speed and dice, which come from fan-made cards that were not checked against printed ones.',
        fr: 'La vie, l’armure, la vitesse et les dés de tous les monstres, tirés de cartes d’amateurs qui n’ont pas été comparées aux cartes imprimées.',
      },
    },
    {
      id: 'V9.3',
      title: { en: 'No reward for the fallen', fr: 'Pas de récompense pour les évanouis' },
      text: {
        en: 'A hero who fell and was not revived gets no reward, even after paying to come back.',
        fr: 'Un héros tombé et non ranimé ne reçoit pas la récompense, même s’il paie sa résurrection.',
      },
    },
    {
      id: 'V9.4',
      title: { en: 'A dungeon’s treasure', fr: 'Les trésors d’un donjon' },
      text: {
        en: 'A dungeon has three gold piles and two chests. A pile gives every hero 100 coins, and a chest gives every hero one item of the tier.',
        fr: 'Un donjon compte trois tas d’or et deux coffres. Un tas donne 100 pièces à chaque héros, et un coffre un objet du niveau en cours à chacun.',
      },
    },
    {
      id: 'V9.5',
      title: { en: 'Gaining a level', fr: 'Monter de niveau' },
      text: {
        en: 'A hero gains a level for each scenario played, won or lost.',
        fr: 'Un héros monte d’un niveau à chaque scénario joué, gagné ou non.',
      },
      ruling: {
        en: 'The story goes on after a loss, and levels stop at 6.',
        fr: 'L’histoire continue après une défaite, et les niveaux s’arrêtent à 6.',
      },
    },
    {
      id: 'V9.6',
      title: { en: 'Teaming up', fr: 'Faire équipe' },
      text: {
        en: 'Heroes may team up if their levels differ by at most 1. Monsters and treasure follow the highest.',
        fr: 'Des héros peuvent faire équipe s’ils ont au plus 1 niveau d’écart. Monstres et trésors s’alignent sur le plus expérimenté.',
      },
    },
    {
      id: 'V9.7',
      title: { en: 'Mixed levels', fr: 'Niveaux mêlés' },
      text: {
        en: 'As an option, heroes of any levels may team up, and play at their average level.',
        fr: 'En option, des héros de tous niveaux peuvent faire équipe, et jouent à leur niveau moyen.',
      },
      ruling: {
        en: 'It is rounded to the nearest, halves up. With the option on, the average is always used.',
        fr: 'On arrondit au plus proche, et les moitiés vers le haut. Avec cette option, c’est toujours la moyenne qui sert.',
      },
    },
    {
      id: 'V9.8',
      title: { en: 'Resurrection', fr: 'La résurrection' },
      text: {
        en: 'After the scenario, a fallen hero pays 100 coins per point of conquest value to come back, and may sell items and power dice to do so.',
        fr: 'Après le scénario, un héros tombé paie 100 pièces par point de valeur de conquête pour revenir, et peut pour cela revendre des objets et des dés de pouvoir.',
      },
      ruling: {
        en: 'The printed value counts. Until the price is paid the hero may only sell and receive items, and one who can pay must. Dice, printed ones too, are sold only while coins are short: 250 for a black one, 625 for silver and 1125 for gold. If the price is not met, the hero’s gear is lost, and the player starts a new hero at the party’s lowest level, that hero’s included, with the advances up to it.',
        fr: 'C’est la valeur imprimée qui compte. Tant que le prix n’est pas payé, le héros ne peut que vendre et recevoir des objets, et s’il peut payer, il le doit. Les dés, même ceux de sa fiche, ne se vendent que s’il manque de pièces : 250 pour un noir, 625 pour un argent et 1125 pour un or. Faute de payer, son équipement est perdu, et le joueur crée un héros au plus bas niveau de l’équipe, défunt compris, avec les avances jusqu’à ce niveau.',
      },
    },
    {
      id: 'V9.9',
      title: { en: 'Epic adventures', fr: 'Aventures épiques' },
      text: {
        en: 'An epic adventure is two scenarios with no town between. Heroes start the first with double life.',
        fr: 'Une aventure épique enchaîne deux scénarios sans retour en ville. Les héros commencent le premier avec le double de leur vie.',
      },
      ruling: {
        en: 'Their maximum is doubled for both. Each half counts as a scenario, with its level, advance and reward.',
        fr: 'Leur maximum est doublé pour les deux. Chaque moitié compte comme un scénario, avec son niveau, son avance et sa récompense.',
      },
    },
    {
      id: 'V9.10',
      title: { en: 'Between the two halves', fr: 'Entre les deux moitiés' },
      text: {
        en: 'Heroes keep their state but lose their lingering tokens. They may buy power dice, but no potions.',
        fr: 'Les héros conservent leur état, mais perdent leurs marqueurs d’effets secondaires. Ils peuvent acheter des dés de pouvoir, mais aucune potion.',
      },
      ruling: {
        en: 'Life and fatigue carry over, and so does a potion that was drunk and is still to act. Heroes may swap, equip and drop items, but neither buy nor sell them. A fallen hero starts the second half unconscious, and nobody pays to come back before the end. Losing the first half ends the adventure.',
        fr: 'La vie et la fatigue restent telles quelles, tout comme une potion bue dont l’effet court encore. Les héros peuvent échanger, équiper et jeter des objets, mais ni en acheter ni en vendre. Un héros tombé commence la seconde moitié évanoui, et personne ne paie de résurrection avant la fin. Perdre la première moitié met fin à l’aventure.',
      },
    },
  ],
};
