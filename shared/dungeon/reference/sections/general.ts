import type { RuleSection } from '../../../core/rule.ts';

export const general: RuleSection = {
  id: 'general',
  title: { en: 'The variant: general rules', fr: 'La variante : règles générales' },
  rules: [
    {
      id: 'V1.1',
      title: { en: 'What the variant removes', fr: 'Ce que la variante abandonne' },
      text: {
        en: 'The overlord has no cards, the heroes have no skill cards, and there are no glyphs or conquest tokens. Heroes go to town only between dungeons.',
        fr: 'Le Seigneur n’a pas de cartes, les héros pas de cartes de capacités, et il n’y a ni glyphes ni points de conquête à gagner. On ne retourne en ville qu’entre deux donjons.',
      },
    },
    {
      id: 'V1.2',
      title: { en: 'Fatigue for movement', fr: 'Fatigue et déplacement' },
      text: {
        en: 'Each turn, a hero may turn only 1 fatigue into movement, or 2 after declaring Run.',
        fr: 'À chaque tour, un héros ne change qu’un point de fatigue en mouvement, ou deux s’il a déclaré Courir.',
      },
    },
    {
      id: 'V1.3',
      title: { en: 'Vitality potions', fr: 'Potions de vitalité' },
      text: {
        en: 'The fatigue comes back when the turn ends, not when the potion is drunk.',
        fr: 'La fatigue revient quand le tour se termine, et non au moment où l’on boit.',
      },
    },
    {
      id: 'V1.4',
      title: { en: 'Healing potions', fr: 'Potions de soins' },
      text: {
        en: 'A healing potion restores 3 life at copper, 4 at silver and 5 at gold.',
        fr: 'Une potion de soins rend 3, 4 ou 5 points de vie, selon que le niveau est cuivre, argent ou or.',
      },
    },
    {
      id: 'V1.5',
      title: { en: 'Traps are on the map', fr: 'Des pièges fixés d’avance' },
      text: {
        en: 'The scenario decides where every trap is. The overlord adds none.',
        fr: 'C’est le scénario qui place chaque piège. Le Seigneur n’en ajoute aucun.',
      },
    },
    {
      id: 'V1.6',
      title: { en: 'Feats are dealt once', fr: 'Des exploits distribués une fois' },
      text: {
        en: 'Feat cards are dealt when the dungeon starts, and no more are drawn.',
        fr: 'Les cartes d’exploit sont données en début de donjon, et on n’en pioche plus ensuite.',
      },
    },
    {
      id: 'V1.7',
      title: { en: 'Fallen heroes', fr: 'Héros évanouis' },
      text: {
        en: 'At 0 life a hero falls unconscious and stays on the map. Others see and pass through that space, but nobody may stop on it.',
        fr: 'À 0 point de vie, un héros tombe évanoui et reste sur le plateau. On voit et on passe à travers sa case, mais personne ne peut y stationner.',
      },
      ruling: {
        en: 'A hero who falls loses orders and all tokens but curses, and suffers nothing further. Keys belong to the party. The overlord wins when every hero is down, or when the heroes retreat.',
        fr: 'Un héros qui tombe perd son ordre et ses marqueurs, sauf les malédictions, et ne subit plus rien. Les clés appartiennent à l’équipe. Le Seigneur gagne quand tous les héros sont à terre, ou quand ils battent en retraite.',
      },
    },
    {
      id: 'V1.8',
      title: { en: 'Gold instead of an item', fr: 'De l’or à la place d’un objet' },
      text: {
        en: 'While a chest is being opened, each hero may give up the item drawn and take its gold value.',
        fr: 'À l’ouverture d’un coffre, chaque héros peut renoncer à l’objet pioché et prendre sa valeur en or.',
      },
      ruling: {
        en: 'The gold value is the resale price (V10.3).',
        fr: 'La valeur en or est le prix de revente (V10.3).',
      },
    },
  ],
};
