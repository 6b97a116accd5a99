import type { RuleSection } from '../../../core/rule.ts';

export const newActions: RuleSection = {
  id: 'newActions',
  title: { en: 'New actions', fr: 'Nouvelles actions' },
  rules: [
    {
      id: 'V4.1',
      title: { en: 'Reviving a hero', fr: 'Ranimer un héros' },
      text: {
        en: 'As a prolonged action, a hero makes an adjacent unconscious hero drink a healing potion. The order is placed with Ready, and resolves as the helper’s next turn starts. Nothing else revives a hero.',
        fr: 'Par une action prolongée, un héros fait boire une potion de soins à un héros évanoui adjacent. L’ordre se pose avec Se préparer et se résout au début du prochain tour du sauveteur. Rien d’autre ne ranime un héros.',
      },
      ruling: {
        en: 'There is no roll, and the hero wakes with the potion’s life. The two must be adjacent when the order resolves, and the potion may come from either.',
        fr: 'Il n’y a pas de jet, et le héros se réveille avec la vie que rend la potion. Les deux doivent être adjacents quand l’ordre se résout, et la potion peut venir de l’un ou de l’autre.',
      },
    },
    {
      id: 'V4.2',
      title: { en: 'Searching for traps', fr: 'Détecter les pièges' },
      text: {
        en: 'This prolonged action resolves as the hero’s next turn starts. It finds, with no roll, every trap in line of sight within 5 explored spaces. Outdoors it resolves sooner (V8.2).',
        fr: 'Cette action prolongée se résout au début du prochain tour du héros. Elle révèle, sans jet, tous les pièges en ligne de vue dans un rayon de 5 cases explorées. En extérieur, elle se résout plus tôt (V8.2).',
      },
      ruling: {
        en: 'A diagonal counts 1. The search is made from where the hero stands when it resolves.',
        fr: 'Une diagonale compte pour 1. La détection se fait depuis la case où se tient le héros quand elle se résout.',
      },
    },
    {
      id: 'V4.3',
      title: { en: 'Searching for secret passages', fr: 'Détecter les passages secrets' },
      text: {
        en: 'This works like a search for traps, and finds every secret door within the same 5 spaces, counted to the space in front of the door. Walking past a secret door finds nothing.',
        fr: 'Comme pour les pièges, cette action révèle toutes les portes secrètes dans le même rayon de 5 cases, compté jusqu’à la case devant la porte. Passer devant une porte secrète ne révèle rien.',
      },
    },
    {
      id: 'V4.4',
      title: { en: 'An interrupted search', fr: 'Détection interrompue' },
      text: {
        en: 'A hero who is wounded before a search resolves loses it, like any order but Dodge.',
        fr: 'Un héros blessé avant la résolution de sa détection la perd, comme tout ordre sauf l’esquive.',
      },
    },
    {
      id: 'V4.5',
      title: { en: 'Aiming past a figure', fr: 'Viser par-delà une figurine' },
      text: {
        en: 'An aimed attack may ignore one figure that blocks its line of sight. It keeps its re-roll.',
        fr: 'En visant, on peut ignorer une figurine qui bloque la ligne de vue. La relance reste acquise.',
      },
    },
    {
      id: 'V4.6',
      title: { en: 'Freeing a friend from a web', fr: 'Sortir un allié d’une toile' },
      text: {
        en: 'A hero may use an action to free an adjacent ally from a web. The roll uses the helper’s abilities.',
        fr: 'Un héros peut employer une action à sortir d’une toile un allié adjacent. Le jet dépend des capacités de celui qui aide.',
      },
      ruling: {
        en: 'It replaces one attack. For self or ally, a hero rolls one power die per web token and one per die of melee trait. Each surge removes a token.',
        fr: 'Cela remplace une attaque. Pour lui-même ou pour un allié, un héros lance un dé de pouvoir par marqueur toile et un par dé de corps à corps. Chaque éclair retire un marqueur.',
      },
    },
  ],
};
