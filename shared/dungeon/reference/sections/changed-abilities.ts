import type { RuleSection } from '../../../core/rule.ts';

export const changedAbilities: RuleSection = {
  id: 'changedAbilities',
  title: { en: 'What the variant changes in abilities', fr: 'Compétences modifiées par la variante' },
  rules: [
    {
      id: 'V6.6',
      title: { en: 'Bleed', fr: 'Saignement' },
      text: {
        en: 'A bleed token rolls the blue die against a hero, and the white die against a monster.',
        fr: 'Un marqueur saignement fait lancer le dé bleu contre un héros, et le dé blanc contre un monstre.',
      },
      unconfirmed: {
        en: 'That an X counts 0.',
        fr: 'Qu’un X compte pour 0.',
      },
    },
    {
      id: 'V6.7',
      title: { en: 'Trickster', fr: 'Triche' },
      text: {
        en: 'Traps deal 1 more wound for each monster in play that has Trickster.',
        fr: 'Les pièges infligent 1 blessure de plus par monstre en jeu qui a Triche.',
      },
      ruling: {
        en: 'Each monster adds 1, whatever its rank. This applies to spiked pits, cave-ins (before surges), lava, blades, darts and the push of a crushing wall.',
        fr: 'Chaque monstre ajoute 1, quel que soit son rang. Cela vaut pour les fosses à pointes, les éboulements (avant les éclairs), la lave, les scies, les fléchettes et la poussée d’un mur écraseur.',
      },
    },
    {
      id: 'V6.8',
      title: { en: 'Leech', fr: 'Sangsue' },
      text: {
        en: 'A hero who runs out of fatigue to lose takes 1 more wound in all, and not 1 for each missing point.',
        fr: 'Un héros qui n’a plus de fatigue à perdre subit 1 blessure de plus en tout, et non 1 par point manquant.',
      },
      ruling: {
        en: 'That wound is part of the same blow, so Corbin does not lessen it and Mordrog gains no more fatigue from it. A monster counts as having no fatigue.',
        fr: 'Cette blessure fait partie du même coup : Corbin ne la réduit pas, et Mordrog n’en tire pas de fatigue en plus. Un monstre compte comme n’ayant pas de fatigue.',
      },
    },
    {
      id: 'V6.9',
      title: { en: 'Undying', fr: 'Immortel' },
      text: {
        en: 'When an Undying monster is killed, a power die is rolled, and a surge brings it back with full life. It comes back only once.',
        fr: 'Quand un monstre Immortel est tué, on lance un dé de pouvoir : un éclair le relève avec toute sa vie. Il ne revient qu’une fois.',
      },
    },
    {
      id: 'V6.10',
      title: { en: 'Curses and cursed items', fr: 'Malédictions et objets maudits' },
      text: {
        en: 'Each curse token adds 1 to a hero’s conquest value, and so to the overlord’s threat (V2.1). So does each cursed item that the hero owns, equipped or not. An item gives no token, so nothing lifts its curse.',
        fr: 'Chaque marqueur malédiction ajoute 1 à la valeur de conquête d’un héros, donc à la menace du Seigneur (V2.1). Chaque objet maudit qu’il possède, équipé ou non, fait de même. Un objet ne donne pas de marqueur : rien ne lève sa malédiction.',
      },
    },
    {
      id: 'V6.11',
      title: { en: 'Swallow', fr: 'Engloutir' },
      text: {
        en: 'A swallowed hero leaves the map. Each turn the hero rolls 5 power dice and loses 1 life per enhancement, ignoring armour. Inside, the hero has one attack a turn, with a one-handed weapon or bare hands, and spends no fatigue.',
        fr: 'Un héros englouti quitte le plateau. À chaque tour, il lance 5 dés de pouvoir et perd 1 point de vie par augmentation, sans armure. À l’intérieur, il a une attaque par tour, avec une arme à une main ou à mains nues, et ne dépense pas de fatigue.',
      },
      ruling: {
        en: 'The dice are rolled as the hero’s turn starts. Their wounds count as a trap’s for Corbin (V7.8), but Trickster adds none. From inside, attacks hit only the swallower, and ignore range, sight and Ghost. The hero comes out at 0 life, or when the monster leaves play.',
        fr: 'Les dés se lancent au début du tour du héros. Leurs blessures comptent comme celles d’un piège pour Corbin (V7.8), mais Triche n’y ajoute rien. De l’intérieur, ses attaques ne touchent que le monstre, et ignorent la portée, la vue et Fantôme. Le héros ressort à 0 point de vie, ou quand le monstre quitte le jeu.',
      },
    },
    {
      id: 'V6.12',
      title: { en: 'Grapple', fr: 'Agripper' },
      text: {
        en: 'A figure holds one other at a time: the first that comes into reach and is not immune. A held figure can spend no movement, but can still be moved by force.',
        fr: 'Une figurine en agrippe une seule autre à la fois : la première qui passe à sa portée et n’est pas immunisée. Une figurine agrippée ne dépense aucun point de mouvement, mais peut être déplacée de force.',
      },
      ruling: {
        en: 'Only adjacent enemies are held, and never in a space where they cannot stop. A hold ends when either is down, when they are no longer adjacent, or when the holder lets go. A figure that is let go is not seized again until it has left contact.',
        fr: 'Seuls les ennemis adjacents sont agrippés, et jamais sur une case où ils ne peuvent pas stationner. La prise cesse quand l’un des deux tombe, quand ils ne sont plus adjacents, ou quand celui qui tient lâche prise. Une figurine relâchée n’est pas reprise avant d’avoir quitté le contact.',
      },
    },
    {
      id: 'V6.13',
      title: { en: 'Frost', fr: 'Givre' },
      text: {
        en: 'Frost is not used, so the master deep elf does without it.',
        fr: 'Givre n’est plus utilisé : le maître elfe des profondeurs s’en passe.',
      },
    },
    {
      id: 'V6.14',
      title: { en: 'Soar', fr: 'Planer' },
      text: {
        en: 'Heroes may pass under a soaring monster, but not stop there. Melee cannot reach it, and attacks to and from it need 4 more range. It may swoop for its attack, and loses both until that attack ends. It is immune to Grapple.',
        fr: 'Les héros peuvent passer sous un monstre qui plane, mais pas s’y arrêter. Le corps à corps ne l’atteint pas, et les attaques qu’il porte ou subit demandent 4 de portée en plus. Il peut piquer pour attaquer, et perd ces deux effets jusqu’à la fin de l’attaque. Il est insensible à Agripper.',
      },
      ruling: {
        en: 'Every flying monster soars outdoors, and merely flies indoors. One that fights in melee always swoops, and others choose. The 4 range is added once, even if both figures soar.',
        fr: 'Tout monstre volant plane en extérieur, et ne fait que voler en intérieur. Celui qui combat au corps à corps pique toujours, les autres choisissent. Les 4 de portée ne s’ajoutent qu’une fois, même si les deux figurines planent.',
      },
    },
    {
      id: 'V6.15',
      title: { en: 'Shadowcloak', fr: 'Camouflage' },
      text: {
        en: 'A figure with Shadowcloak is harmed only by adjacent attackers, or by a Blast centred next to it. It does not block line of sight.',
        fr: 'Une figurine camouflée n’est atteinte que par un attaquant adjacent, ou par une Explosion dont le centre lui est adjacent. Elle ne bloque pas la ligne de vue.',
      },
    },
    {
      id: 'V6.16',
      title: { en: 'Foiled Plans', fr: 'Plans déjoués' },
      text: {
        en: 'This feat costs the overlord 4 threat.',
        fr: 'Cet exploit fait perdre 4 pions menace au Seigneur.',
      },
    },
    {
      id: 'V6.17',
      title: { en: 'Preventing Evil', fr: 'Conjurer le mal' },
      text: {
        en: 'On any result of a power die but a surge, this feat stops a wandering monster from appearing. The overlord still pays for it.',
        fr: 'Sur tout résultat d’un dé de pouvoir autre qu’un éclair, cet exploit empêche l’apparition d’un monstre errant. Le Seigneur le paie tout de même.',
      },
    },
  ],
};
