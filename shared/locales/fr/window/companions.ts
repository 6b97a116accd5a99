export const instructionWords = {
  none: { tell: 'Fais au mieux', doing: 'Donner une consigne' },
  hold: { tell: 'Tiens cette case', doing: 'Tient sa case' },
  follow: { tell: 'Suis {other}', doing: 'Suit {other}' },
  attack: { tell: 'Attaque {other}', doing: 'Vise {other}' },
};

export const hintWords = {
  ask: 'Suggérer un coup',
  askDetail: 'Ce qu’un automate ferait ici, et pourquoi ({key})',
  play: 'Le jouer',
  dismiss: 'Fermer',
  none: 'Il n’y a rien à suggérer pour l’instant.',
};

export const hintReasons = {
  first: 'Ce héros est le mieux placé pour commencer sans gêner les autres.',
  quarry: 'La quête exige la mort de ce monstre.',
  finishOff: 'Ce coup a de bonnes chances de le tuer, et il ne frappera plus.',
  worst: 'Parmi les monstres à portée, c’est ce coup qui épargne le plus l’équipe.',
  hunt: 'Il y a des monstres à combattre, et c’est la meilleure place.',
  retreat: 'Avec si peu de vie, mieux vaut se mettre hors d’atteinte.',
  revive: 'Une potion de soin peut ranimer un allié tombé.',
  loot: 'Ce héros est le plus proche d’un butin.',
  travel: 'C’est le chemin de ce qu’il reste de plus proche à faire ou à explorer.',
  finish: 'Il ne reste qu’à s’y rendre.',
  defend: 'Mieux vaut rester près de ce qu’il faut défendre.',
  search: 'Aucune issue n’est connue : il faut fouiller les murs.',
  follow: 'L’équipe reste ainsi groupée.',
  hold: 'Cette case vaut d’être tenue.',
  order: 'Aucune attaque ne vaut la peine : autant se préparer.',
  drink: 'C’est le moment de boire cette potion.',
  gear: 'Il y a mieux à porter, et changer ne coûte rien avant l’action.',
  give: 'Un allié en a davantage besoin.',
  power: 'C’est le bon moment pour s’en servir.',
  spent: 'Rien de ce qui reste ne serait utile.',
  escort: 'Un protégé est plus en sûreté parmi les héros.',
};

export const intentWords = {
  approach: 'Les monstres se rapprochent.',
  mass: 'Les monstres se regroupent avant de charger.',
  scatter: 'Les monstres frappent où ils peuvent.',
  strike: 'Le Seigneur a l’œil sur {who}.',
  gangUp: 'Les monstres s’acharnent sur {who}.',
  finish: 'Le Seigneur veut achever {who}.',
  guard: 'Les monstres font bloc pour protéger {who}.',
};

export const bossLines = {
  first: '«\u00a0Vous avez fait bien du chemin pour finir allongés.\u00a0»',
  second: '«\u00a0J’ai gardé une place à chacun de vous.\u00a0»',
  third: '«\u00a0Attention aux os. Eux aussi venaient en visite.\u00a0»',
  fourth: '«\u00a0Partez, et je ne garderai que vos bottes.\u00a0»',
  hurt: '«\u00a0C’était mon meilleur profil.\u00a0»',
  finish: '«\u00a0Ne bouge plus, {who}. C’est presque fini.\u00a0»',
};
