export const traps = {
  title: 'Les pièges',
  rules: {
    'V5.1': {
      title: 'Fosse à pointes',
      text: 'Le héros lance un dé de pouvoir. Sur un blanc, il se place gratuitement sur la case libre voisine de son choix. Sinon il tombe et subit 2 blessures, qui ignorent l’armure. Le piège laisse une fosse. Les monstres ne le déclenchent jamais.',
    },
    'V5.2': {
      title: 'Éboulement',
      text: 'Le héros lance 4 dés de pouvoir et subit 4 blessures, moins 1 par éclair, qui ignorent l’armure. Le Seigneur le déplace ensuite, sans frais, sur une case libre voisine. Le piège laisse des gravats. Les monstres ne le déclenchent jamais.',
    },
    'V5.3': {
      title: 'Franchir un piège détecté',
      text: 'Une fosse à pointes ou un éboulement détecté se déclenche derrière le héros qui quitte sa case, sans blesser personne. Un héros qui choisit d’y stationner en subit tous les effets.',
      ruling:
        'Un héros agrippé là en chemin, ou placé là de force, n’a pas choisi de s’y arrêter. Le piège reste armé jusqu’à son départ.',
    },
    'V5.4': {
      title: 'La lave',
      text: 'Chaque case de lave où l’on entre inflige 1 blessure, qui ignore l’armure, et 1 marqueur brûlure. Un tour passé dessus sans bouger fait de même. La lave est un piège, que le scénario cache ou laisse en vue, et ses blessures sont toujours celles d’un piège (V6.7, V7.8). Elle se saute comme une fosse.',
      ruling:
        'Un saut coûte 3 points de mouvement par case de lave, plus l’atterrissage. Une figurine poussée dans la lave brûle aussi. La lave cachée apparaît en entier dès qu’on la détecte, ou qu’une figurine y entre sans planer, ce qui interrompt son déplacement.',
      unconfirmed: 'Que la lave se saute.',
    },
    'V5.5': {
      title: 'Les boulets',
      text: 'Les boulets (B4.8) se déplacent à la fin du tour du Seigneur. Un héros écrasé perd toute sa vie sauf 1 point.',
      ruling:
        'Ce héros est écarté de la trajectoire du boulet, sur une case sans danger s’il en est une aussi proche, et un héros évanoui reste à 0. Corbin aussi reste à 1.',
    },
    'V5.6': {
      title: 'Les scies',
      text: 'Les scies infligent 1 blessure, qui ignore l’armure, et 1 marqueur saignement à la figurine qui entre sur une de leurs cases. Elles se déclenchent dès qu’une figurine y entre, ou dès qu’un héros les détecte.',
      ruling:
        'Les déclencher interrompt le déplacement. Les figurines volantes n’en souffrent pas, et les monstres qui planent ne déclenchent rien.',
      unconfirmed: 'Qu’aucun jet ne permet de les éviter.',
    },
  },
};
