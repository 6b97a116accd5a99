export const powerMessages = {
  'ask.power': '<b>{who}</b> peut utiliser <b>{power}</b>.',
  'ask.powerOnWhom': '<b>{who}</b> utilise <b>{power}</b> : sur qui ?',
  'choice.noPower': 'Pas maintenant',
  'log.usesPower': '<b>{who}</b> utilise <b>{power}</b>. {text}',
  'log.powerReady': '<b>{who}</b> peut de nouveau utiliser <b>{power}</b>.',
  'log.powersSpent':
    'Les pouvoirs ont servi {count} fois dans ce tour. Aucun n’agira plus avant le prochain.',
  'log.fatigueLost': '<b>{who}</b> perd {amount} de fatigue.',
  'ask.shed': '<b>{who}</b> retire un marqueur : lequel ?',
  'log.tokenShed': '<b>{who}</b> retire un marqueur : {token}.',
  'refuse.noSuchPower': 'Cette figurine n’a pas ce pouvoir.',
  'refuse.powerCondition': 'La condition de ce pouvoir n’est pas remplie.',
  'refuse.powerSpent':
    'Ce pouvoir a déjà servi {limit, select, attack {dans cette attaque} turn {dans ce tour} area {dans cette zone, et revient quand de nouveaux monstres sont découverts} other {dans cette partie}}.',
  'refuse.powersSpent': 'Plus aucun pouvoir ne peut servir dans ce tour.',
  'refuse.nobodyConcerned': 'Il n’y a personne sur qui agir.',
  'refuse.cannotWear': '{who} ne peut pas équiper {item}.',
  'refuse.lastLife': '{who} ne peut pas payer de son dernier point de vie.',
  'refuse.exhausted': 'Cet objet a déjà servi, et sera prêt au prochain tour.',
};
