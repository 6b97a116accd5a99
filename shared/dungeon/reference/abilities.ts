import type { AbilityId } from '../../content/vocabulary.ts';
import type { Bilingual } from '../../core/text.ts';

/** ICU patterns, each of which may use {rank}. */
export const abilityText: Record<AbilityId, { name: Bilingual; description: Bilingual }> = {
  damage: {
    name: { en: '+{rank} damage', fr: '+{rank} {rank, plural, one {dégât} other {dégâts}}' },
    description: { en: 'Adds {rank} to the attack’s damage.', fr: 'Ajoute {rank} aux dégâts de l’attaque.' },
  },
  range: {
    name: { en: '+{rank} range', fr: '+{rank} en portée' },
    description: { en: 'Adds {rank} to the attack’s range.', fr: 'Ajoute {rank} à la portée de l’attaque.' },
  },
  surges: {
    name: {
      en: '+{rank} {rank, plural, one {surge} other {surges}}',
      fr: '+{rank} {rank, plural, one {éclair} other {éclairs}}',
    },
    description: {
      en: 'Each attack has {rank, plural, one {# more surge} other {# more surges}} to spend.',
      fr: 'Chaque attaque dispose de {rank, plural, one {# éclair} other {# éclairs}} de plus.',
    },
  },
  pierce: {
    name: { en: 'Pierce {rank}', fr: 'Transpercer {rank}' },
    description: {
      en: 'The target’s armour counts {rank} less. Shields still work.',
      fr: 'L’armure de la cible est réduite de {rank}. Les boucliers restent efficaces.',
    },
  },
  sorcery: {
    name: { en: 'Sorcery {rank}', fr: 'Sorcellerie {rank}' },
    description: {
      en: 'After the roll, adds {rank} to range as far as needed, and the rest to damage.',
      fr: 'Après le jet, ajoute {rank} à la portée selon le besoin, et le reste aux dégâts.',
    },
  },
  reach: {
    name: {
      en: '{rank, plural, one {Reach} other {Reach #}}',
      fr: '{rank, plural, one {Extension} other {Extension #}}',
    },
    description: {
      en: 'Melee attacks carry {rank, plural, one {# space} other {# spaces}} further, with line of sight.',
      fr: 'Les attaques de mêlée portent {rank, plural, one {# case} other {# cases}} plus loin, en ligne de vue.',
    },
  },
  burn: {
    name: { en: 'Burn', fr: 'Brûlure' },
    description: {
      en: 'A hit gives the target a burn token, even if armour stops the damage.',
      fr: 'Une attaque qui touche donne un marqueur brûlure, même si l’armure arrête les dégâts.',
    },
  },
  knockback: {
    name: { en: 'Knockback', fr: 'Coup violent' },
    description: {
      en: 'On a hit, the attacker may throw the target up to 3 spaces, 1 less for each extra space of its base.',
      fr: 'Si l’attaque touche, la cible peut être projetée jusqu’à 3 cases, moins 1 par case supplémentaire de son socle.',
    },
  },
  poison: {
    name: { en: 'Poison', fr: 'Poison' },
    description: {
      en: 'The target takes a poison token for each wound that it suffers.',
      fr: 'La cible reçoit un marqueur poison par blessure subie.',
    },
  },
  stun: {
    name: { en: 'Stun', fr: 'Étourdissement' },
    description: {
      en: 'A hit gives the target a stun token. Bosses are immune.',
      fr: 'Une attaque qui touche donne un marqueur étourdissement. Les boss sont immunisés.',
    },
  },
  web: {
    name: { en: 'Web', fr: 'Toile' },
    description: {
      en: 'A hit gives the target a web token, which holds it in place.',
      fr: 'Une attaque qui touche donne un marqueur toile, qui immobilise la cible.',
    },
  },
  aura: {
    name: { en: 'Aura {rank}', fr: 'Aura {rank}' },
    description: {
      en: 'An enemy takes {rank, plural, one {# wound} other {# wounds}}, ignoring armour, for each step into an adjacent space.',
      fr: 'Un ennemi subit {rank, plural, one {# blessure} other {# blessures}}, sans armure, à chaque pas sur une case adjacente.',
    },
  },
  breath: {
    name: { en: 'Breath', fr: 'Souffle' },
    description: {
      en: 'The attack may fill a cone 8 spaces long. It ignores range and strikes everyone inside, friends too.',
      fr: 'L’attaque peut couvrir un cône de 8 cases. Elle ignore la portée et frappe tous ceux qui s’y trouvent, alliés compris.',
    },
  },
  command: {
    name: { en: 'Command {rank}', fr: 'Commandement {rank}' },
    description: {
      en: 'This figure and its friends within 3 spaces gain +{rank} range and +{rank} damage.',
      fr: 'Cette figurine et ses alliés à 3 cases ou moins gagnent +{rank} en portée et +{rank} aux dégâts.',
    },
  },
  fly: {
    name: { en: 'Fly', fr: 'Vol' },
    description: {
      en: 'Passes over enemies, obstacles and pits, but cannot stop on a figure, rubble or water.',
      fr: 'Survole ennemis, obstacles et fosses, sans pouvoir s’arrêter sur une figurine, des gravats ou de l’eau.',
    },
  },
  undying: {
    name: { en: 'Undying', fr: 'Immortel' },
    description: {
      en: 'When slain, rolls a power die: on a surge it rises with full life. It rises only once.',
      fr: 'À sa mort, lance un dé de pouvoir : sur un éclair, il se relève avec toute sa vie. Il ne revit qu’une fois.',
    },
  },
  closeMagicPierce: {
    name: { en: 'Point-blank magic {rank}', fr: 'Magie à bout portant {rank}' },
    description: {
      en: 'Magic attacks on an adjacent enemy gain Pierce {rank}.',
      fr: 'Les attaques magiques contre un ennemi adjacent gagnent Transpercer {rank}.',
    },
  },
  magicDamage: {
    name: { en: '+{rank} magic damage', fr: '+{rank} aux dégâts magiques' },
    description: {
      en: 'Magic attacks deal {rank} more damage.',
      fr: 'Les dégâts des attaques magiques augmentent de {rank}.',
    },
  },
  orderSwap: {
    name: { en: 'Change of plan', fr: 'Changement de plan' },
    description: {
      en: 'May spend 2 fatigue to swap a placed order for another.',
      fr: 'Peut dépenser 2 points de fatigue pour remplacer l’ordre posé par un autre.',
    },
  },
  painFuelled: {
    name: { en: 'Fuelled by pain', fr: 'Nourri par la douleur' },
    description: {
      en: 'Regains {rank} fatigue whenever wounded.',
      fr: 'Regagne {rank, plural, one {# point} other {# points}} de fatigue chaque fois qu’il est blessé.',
    },
  },
  steadyHand: {
    name: { en: 'Steady hand', fr: 'Main sûre' },
    description: {
      en: 'May re-roll one green, yellow or black die of each attack that is neither aimed nor dodged.',
      fr: 'Peut relancer un dé vert, jaune ou noir de chaque attaque qui n’est ni visée ni esquivée.',
    },
  },
  threatWard: {
    name: { en: 'Quiet spirits', fr: 'Esprits apaisés' },
    description: {
      en: 'The overlord gains {rank} less threat each turn.',
      fr: 'Le Seigneur gagne {rank, plural, one {# pion} other {# pions}} menace de moins à chaque tour.',
    },
  },
  tough: {
    name: { en: 'Tough', fr: 'Coriace' },
    description: {
      en: 'Takes {rank, plural, one {# wound} other {# wounds}} less after every other reduction, but at least 1 from a trap or an attack that wounds.',
      fr: 'Subit {rank, plural, one {# blessure} other {# blessures}} de moins après toute autre réduction, mais au moins 1 quand un piège ou une attaque le blesse.',
    },
  },
  wandererWard: {
    name: { en: 'Cold trail', fr: 'Piste effacée' },
    description: {
      en: 'A wandering monster costs the overlord {rank} more threat.',
      fr: 'Un monstre errant coûte au Seigneur {rank, plural, one {# pion} other {# pions}} menace de plus.',
    },
  },
};
