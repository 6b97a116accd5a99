import type { RuleSection } from '../../../core/rule.ts';

export const geometry: RuleSection = {
  id: 'geometry',
  title: { en: 'Sight, movement and attacks', fr: 'Vue, déplacement et attaques' },
  rules: [
    {
      id: 'B3.1',
      title: { en: 'Line of sight', fr: 'La ligne de vue' },
      text: {
        en: 'Sight runs from the centre of one space to the centre of another. Walls, closed doors, rubble and standing figures block it, friends included. A line that only touches a corner is clear. A large figure sees and is seen through any of its spaces. Trees, mist, boulders and crushing walls block it too.',
        fr: 'La ligne de vue va du centre d’une case au centre d’une autre. Les murs, les portes fermées, les gravats et les figurines debout la bloquent, alliés compris. Une ligne qui ne fait qu’effleurer un coin passe. Une grande figurine voit et est vue par n’importe laquelle de ses cases. Les arbres, la brume, les boulets et les murs écraseurs la bloquent aussi.',
      },
      unconfirmed: {
        en: 'That a line which only touches a corner is clear.',
        fr: 'Qu’une ligne qui effleure un coin passe.',
      },
    },
    {
      id: 'B3.2',
      title: { en: 'Range', fr: 'La portée' },
      text: {
        en: 'Range is counted in spaces from attacker to target. A diagonal counts 1, and an adjacent target is at range 1. A ranged or magic attack fails unless its total range is at least that distance. Melee needs an adjacent target, and ignores the range rolled.',
        fr: 'La portée se compte en cases, de l’attaquant à la cible. Une diagonale compte pour 1, et une cible adjacente est à portée 1. Une attaque à distance ou magique échoue si sa portée totale n’atteint pas cette distance. Le corps à corps demande une cible adjacente et ignore la portée des dés.',
      },
      unconfirmed: {
        en: 'How diagonals are counted.',
        fr: 'La façon de compter les diagonales.',
      },
    },
    {
      id: 'B3.3',
      title: { en: 'Moving', fr: 'Le déplacement' },
      text: {
        en: 'A figure steps to any of its eight neighbours. It may pass through friends, but not through enemies, closed doors or obstacles, and may neither stop nor attack in a shared space. A diagonal step may go round the end of a wall, or between two enemies or obstacles.',
        fr: 'Une figurine avance vers l’une des huit cases voisines. Elle traverse ses alliés, mais ni les ennemis, ni les portes fermées, ni les obstacles, et ne peut ni stationner ni attaquer sur une case partagée. Un pas en diagonale peut contourner l’angle d’un mur, ou passer entre deux ennemis ou deux obstacles.',
      },
      unconfirmed: {
        en: 'The diagonal step between two obstacles.',
        fr: 'Le pas en diagonale entre deux obstacles.',
      },
    },
    {
      id: 'B3.4',
      title: { en: 'Large monsters', fr: 'Les grands monstres' },
      text: {
        en: 'The whole base must fit at every step. A square base slides in any direction. An oblong one goes lengthways or diagonally, or turns about one end. A large monster takes no stairs, falls into a pit only with its whole base, and is hit once by an attack however many of its spaces are covered.',
        fr: 'Tout le socle doit tenir à chaque pas. Un socle carré glisse dans toutes les directions. Un socle allongé avance dans sa longueur ou en diagonale, ou pivote sur une extrémité. Un grand monstre ne prend pas les escaliers, ne tombe dans une fosse que si tout son socle y est, et n’est touché qu’une fois par attaque, quel que soit le nombre de ses cases atteintes.',
      },
      unconfirmed: {
        en: 'That each slide or turn of an oblong base costs 1 movement point, and the base sizes of the ice wyrm, lava beetle, medusa, shade and wendigo.',
        fr: 'Qu’un glissement ou un pivot d’un socle allongé coûte 1 point de mouvement, et la taille des socles de la guivre des glaces, du scarabée de lave, de la méduse, du spectre et du wendigo.',
      },
    },
    {
      id: 'B3.5',
      title: { en: 'Attacking', fr: 'L’attaque' },
      text: {
        en: 'Choose a weapon and a target in sight. Roll the weapon’s dice and the hero’s power dice for that kind of attack. Make any re-roll, then buy dice with fatigue. Any X is a miss. Otherwise share out enhancements and spend surges; a weapon’s option may be bought more than once. Wounds are the damage less the target’s armour, which Pierce lowers.',
        fr: 'Choisissez une arme et une cible en vue. Lancez les dés de l’arme et les dés de pouvoir du héros pour ce type d’attaque. Faites la relance éventuelle, puis achetez des dés avec la fatigue. Un seul X, et l’attaque échoue. Sinon, répartissez les augmentations et dépensez les éclairs ; un effet de l’arme peut s’acheter plusieurs fois. Les blessures sont les dégâts moins l’armure de la cible, que Transpercer réduit.',
      },
      ruling: {
        en: 'Enhancements and Sorcery go to range as far as it is needed, then to damage. An empty space can be attacked only with an area attack.',
        fr: 'Les augmentations et la Sorcellerie vont à la portée autant qu’il en faut, puis aux dégâts. Seule une attaque de zone peut viser une case vide.',
      },
    },
    {
      id: 'B3.6',
      title: { en: 'Shields', fr: 'Les boucliers' },
      text: {
        en: 'A shield cancels wounds from an attack, and is then spent until its bearer’s next turn starts. Pierce does not affect it. It does nothing against wounds that ignore armour.',
        fr: 'Un bouclier annule des blessures d’une attaque, puis reste épuisé jusqu’au début du prochain tour de son porteur. Transpercer ne l’affecte pas. Il ne peut rien contre les blessures qui ignorent l’armure.',
      },
      ruling: {
        en: 'A ready shield is raised without asking, unless the table setting says to ask.',
        fr: 'Un bouclier disponible sert d’office, sauf si le réglage de la table demande de poser la question.',
      },
    },
  ],
};
