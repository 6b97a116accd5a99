import type { RuleSection } from '../../../core/rule.ts';

export const threat: RuleSection = {
  id: 'threat',
  title: { en: 'Threat', fr: 'La menace' },
  rules: [
    {
      id: 'V2.1',
      title: { en: 'Threat each turn', fr: 'La menace de chaque tour' },
      text: {
        en: 'Each turn the overlord gains 1 threat per hero. Add 1 for each point by which the party’s conquest value is above 3 a hero, and take 1 off for each point below. Two heroes worth 4 each give 4 threat.',
        fr: 'À chaque tour, le Seigneur gagne 1 pion menace par héros. Chaque point de valeur de conquête de l’équipe au-dessus de 3 par héros est un bonus de 1, et chaque point en dessous un malus de 1. Deux héros valant 4 chacun rapportent 4 pions.',
      },
      ruling: {
        en: 'The gain is never below 0. Unconscious heroes count, unless the table setting says not.',
        fr: 'Le gain ne descend jamais sous 0. Les héros évanouis comptent, sauf réglage contraire de la table.',
      },
    },
    {
      id: 'V2.2',
      title: { en: 'Threat from surges', fr: 'La menace des éclairs' },
      text: {
        en: 'Every two surges in a monster’s attack give the overlord 1 threat. An odd surge is lost. With Dark Prayer, each surge gives 1 instead.',
        fr: 'Chaque paire d’éclairs dans l’attaque d’un monstre rapporte 1 pion menace au Seigneur. Un éclair isolé est perdu. Avec Oraison funeste, c’est chaque éclair qui en rapporte 1.',
      },
      ruling: {
        en: 'Surges give threat even on a miss. Those spent on Fear or Bash give none.',
        fr: 'Les éclairs rapportent de la menace même si l’attaque échoue. Ceux qui paient Peur ou Fracas n’en rapportent pas.',
      },
    },
    {
      id: 'V2.3',
      title: { en: 'Wandering monsters', fr: 'Monstres errants' },
      text: {
        en: 'At 12 threat the overlord has no choice: 12 are spent at once, and a wandering monster appears at the dungeon’s start, if a figure is free. It may act straight away.',
        fr: 'À 12 pions menace, le Seigneur n’a pas le choix : il les dépense aussitôt, et un monstre errant apparaît au départ du donjon, s’il reste une figurine. Ce monstre peut agir sans attendre.',
      },
      ruling: {
        en: 'The overlord picks from the scenario’s kinds. In mid-attack, the monster arrives when that attack ends. Arrivals come one at a time, and each acts once that turn. The overlord may play other monsters first, and neither the newcomer nor the monster that it interrupted loses its turn. With no figure or no room, the threat waits for the overlord’s next turn.',
        fr: 'Le Seigneur choisit parmi les types prévus par le scénario. En pleine attaque, le monstre arrive quand elle se termine. Les monstres arrivent un par un, et chacun n’agit qu’une fois ce tour-là. Le Seigneur peut jouer d’autres monstres d’abord : ni le nouveau venu ni le monstre interrompu ne perd son tour. Sans figurine ou sans place, la menace attend le prochain tour du Seigneur.',
      },
      unconfirmed: {
        en: 'The number of figures, normal and master: 6 and 3 for beastmen, skeletons and spiders; 4 and 2 for other small kinds and hounds; 2 and 1 for large ones; 1 and 1 for giants, demons and dragons.',
        fr: 'Le nombre de figurines, normales et maîtres : 6 et 3 pour les hommes-bêtes, squelettes et araignées ; 4 et 2 pour les autres petits monstres et les chiens ; 2 et 1 pour les grands ; 1 et 1 pour les géants, démons et dragons.',
      },
    },
    {
      id: 'V2.4',
      title: { en: 'A room needs the figure', fr: 'Une salle réclame la figurine' },
      text: {
        en: 'If a newly revealed room needs a figure that a wandering monster is using, the wanderer vanishes and the room gets the figure.',
        fr: 'Quand une salle révélée réclame une figurine qu’occupe un monstre errant, celui-ci disparaît et la figurine va dans la salle.',
      },
      ruling: {
        en: 'The overlord picks which wanderer, and the figure arrives unhurt. A room’s own monsters and ambushers always appear, even past the number of figures.',
        fr: 'Le Seigneur choisit le monstre errant, et la figurine arrive indemne. Les monstres d’une salle ou d’une embuscade apparaissent toujours, même au-delà du nombre de figurines.',
      },
    },
    {
      id: 'V2.5',
      title: { en: 'The boss aims', fr: 'Le boss vise' },
      text: {
        en: 'The overlord may pay 4 threat to give Aim to one attack of a final boss.',
        fr: 'Le Seigneur peut payer 4 pions menace pour qu’un boss final vise lors d’une attaque.',
      },
      ruling: {
        en: 'It is bought before the roll.',
        fr: 'Cela se paie avant le jet.',
      },
    },
    {
      id: 'V2.6',
      title: { en: 'The boss dodges', fr: 'Le boss esquive' },
      text: {
        en: 'The overlord may pay 4 threat to have a final boss dodge one attack.',
        fr: 'Le Seigneur peut payer 4 pions menace pour qu’un boss final esquive une attaque.',
      },
      ruling: {
        en: 'It is bought before the roll, against a hero’s attack. If that attack also catches a dodging hero, there is still a single re-roll, and the overlord who has paid picks its dice. It is not offered if the hero’s dodge has already cancelled an aim.',
        fr: 'Cela se paie avant le jet, contre l’attaque d’un héros. Si elle atteint aussi un héros qui esquive, il n’y a toujours qu’une relance, dont le Seigneur qui a payé choisit les dés. Ce choix n’est pas proposé si l’esquive du héros a déjà annulé une visée.',
      },
    },
  ],
};
