import type { Language } from '../../core/text.ts';
import { FIGURES } from './figures.ts';
import { byId } from './lookup.ts';
import type { Card, Pack, Space } from './schema.ts';
import type { Count, Effect, Goal, Scope, Trait } from './vocabulary.ts';
import { BASIS_NAMES, MOMENT_NAMES, PLAIN_CLAUSES, TROPHY_POINTS, UNITS } from './words.ts';

const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
const signed = (n: number): string => (n < 0 ? `−${-n}` : `+${n}`);

/** Writes the rule text of content from its effects, so that the text says what the engine does. */
export class Wording {
  constructor(
    private readonly names: Pick<Pack, 'spaces' | 'affiliations'>,
    private readonly language: Language,
  ) {}

  /** One sentence for each effect, but for plain gains and losses, which share one. */
  effects(effects: readonly Effect[]): string {
    const isShort = effects.every(
      (effect) => effect.do === 'gain' || effect.do === 'lose' || effect.do === 'missTurn',
    );
    const clauses = isShort ? [this.clauses(effects)] : effects.map((effect) => this.clause(effect));
    return clauses.map((clause) => `${capitalised(clause)}.`).join(' ');
  }

  traits(traits: readonly Trait[]): string {
    return traits.map((trait) => `${capitalised(this.trait(trait))}.`).join(' ');
  }

  card(card: Card): string[] {
    const { type, effects, reward, penalty, traits, boost, goal, once, charges } = card;
    const headed = (en: string, fr: string, text: string): string => this.labelled(this.say(en, fr), text);
    const use = charges > 0 ? this.say('Spend a charge', 'Dépensez une charge') : this.say('Play', 'Jouez');
    const lines: string[] = [];
    if (goal) lines.push(`${this.goal(goal)}.`);
    if (traits.length > 0) lines.push(this.traits(traits));
    if (boost.length > 0)
      lines.push(headed(`${use} before a roll`, `${use} avant un jet`, this.traits(boost)));
    if (effects.length > 0) {
      const text = this.effects(effects);
      if (type === 'power' || type === 'asset')
        lines.push(headed(`${use} before moving`, `${use} avant de bouger`, text));
      else lines.push(type === 'enemy' ? headed('Its nemesis', 'Sa Némésis', text) : text);
    }
    if (reward.length > 0) lines.push(headed('Reward', 'Récompense', this.effects(reward)));
    if (penalty.length > 0) lines.push(headed('Penalty', 'Pénalité', this.effects(penalty)));
    if (once) lines.push(this.say('Then discard this card.', 'Puis défaussez cette carte.'));
    return lines;
  }

  space({ effects, exit }: Space): string[] {
    return [...(effects.length > 0 ? [this.effects(effects)] : []), ...(exit ? this.exit(exit) : [])];
  }

  private exit({ kind, to }: NonNullable<Space['exit']>): string[] {
    const space = this.spaceName(to);
    const { gatewayPrice, palaceAffiliations, threshold } = FIGURES;
    const lines = {
      passage: [
        this.say(
          `For 1 movement point, go on to ${space}.`,
          `Pour 1 point de mouvement, rejoignez ${space}.`,
        ),
      ],
      gateway: [
        this.say(
          `Gateway to ${space}: ${gatewayPrice} influence and the rest of your move.`,
          `Passage vers ${space} : ${gatewayPrice} Influence et le reste du déplacement.`,
        ),
      ],
      gates: [
        this.say(
          `With ${palaceAffiliations} affiliations, spend the rest of your move to enter the Palace.`,
          `Avec ${palaceAffiliations} affiliations, dépensez le reste du déplacement pour entrer au Palais.`,
        ),
      ],
      guardian: [
        this.say(
          'With a relic, 1 movement point takes you to the Inner tier.',
          'Avec une relique, 1 point de mouvement mène au secteur Intérieur.',
        ),
        this.say(
          `There, advance 1, and 1 more for each of: paying ${threshold.influence} influence, level ${threshold.level}, ${threshold.relics} relics.`,
          `Là, avancez de 1, et de 1 de plus par condition : payer ${threshold.influence} Influence, niveau ${threshold.level}, ${threshold.relics} reliques.`,
        ),
      ],
    };
    return lines[kind];
  }

  private say(en: string, fr: string): string {
    return this.language === 'en' ? en : fr;
  }

  labelled(label: string, text: string): string {
    return `${label}${this.say(': ', '\u00a0: ')}${text.charAt(0).toLowerCase()}${text.slice(1)}`;
  }

  private amount(what: keyof typeof UNITS, n: number): string {
    return `${n}\u00a0${UNITS[what][n > 1 ? 1 : 0][this.language]}`;
  }

  private count(what: Count, n: number): string {
    return what === 'trophy' ? `${n} ${TROPHY_POINTS[1][this.language]}` : this.amount(what, n);
  }

  private spaceName(id: string): string {
    return byId(this.names.spaces, id).name[this.language];
  }

  private list(items: string[], type: 'conjunction' | 'disjunction'): string {
    return new Intl.ListFormat(this.say('en-GB', 'fr'), { type }).format(items);
  }

  private clauses(effects: readonly Effect[]): string {
    if (effects.length === 0) return this.say('nothing happens', 'rien ne se passe');
    return this.list(
      effects.map((effect) => this.clause(effect)),
      'conjunction',
    );
  }

  private branches(opening: string, branches: [label: string, effects: Effect[]][]): string {
    const told = branches.filter(([, effects]) => effects.length > 0);
    return [opening, ...told.map(([label, effects]) => this.labelled(label, this.clauses(effects)))].join(
      '. ',
    );
  }

  private clause(effect: Effect): string {
    const { language } = this;
    switch (effect.do) {
      case 'gain': {
        const isDrawn = ['power', 'corruption', 'wargear', 'nemesisCard', 'relic'].includes(effect.what);
        return `${isDrawn ? this.say('draw', 'piochez') : this.say('gain', 'gagnez')} ${this.amount(effect.what, effect.n)}`;
      }
      case 'lose': {
        const { what, n, per } = effect;
        if (what === 'corruption' && n >= FIGURES.corruptionLimit) {
          return this.say('discard all your Corruption', 'défaussez toute votre Corruption');
        }
        const isCard = ['power', 'corruption', 'trophy', 'asset'].includes(what);
        const each = per ? ` ${this.say('per', 'par')} ${UNITS[per][0][language]}` : '';
        return `${isCard ? this.say('discard', 'défaussez') : this.say('lose', 'perdez')} ${this.amount(what, n)}${each}`;
      }
      case 'test':
        return this.branches(
          `${this.say('test', 'testez')} ${BASIS_NAMES[effect.on][language]} (${effect.target})`,
          [
            [this.say('Pass', 'Réussite'), effect.pass],
            [this.say('Fail', 'Échec'), effect.fail],
          ],
        );
      case 'fight':
        return this.branches(
          `${this.say('fight a battle against', 'combattez contre')} ${BASIS_NAMES[effect.attribute][language]} ${effect.value}`,
          [
            [this.say('Victory', 'Victoire'), effect.pass],
            [this.say('Penalty', 'Pénalité'), effect.fail],
          ],
        );
      case 'choose': {
        const options = effect.options.map((option) => this.clauses(option));
        return this.labelled(this.say('choose', 'au choix'), options.join(this.say('; or ', '\u00a0; ou ')));
      }
      case 'may': {
        const { cost } = effect;
        const offer =
          cost > 0
            ? this.say(`you may pay ${cost} influence`, `vous pouvez payer ${cost} Influence`)
            : this.say('if you wish', 'si vous le voulez');
        return this.labelled(offer, this.clauses(effect.effects));
      }
      case 'roll': {
        const plus = effect.plus ? ` + ${UNITS[effect.plus][1][language]}` : '';
        const ranges = effect.results.map(({ from, effects }, index): [string, Effect[]] => {
          const to = (effect.results[index + 1]?.from ?? 0) - 1;
          return [to < 0 ? `${from}+` : to === from ? `${from}` : `${from}–${to}`, effects];
        });
        return this.branches(this.say(`roll a die${plus}`, `lancez un dé${plus}`), ranges);
      }
      case 'when': {
        const count = this.count(effect.what, effect.atLeast);
        return `${this.say('with at least', 'avec au moins')} ${count}, ${this.clauses(effect.effects)}`;
      }
      case 'each': {
        const whom = {
          characters: this.say('every character', 'chaque personnage'),
          nearby: this.say('every character in this tier', 'chaque personnage de ce secteur'),
          nemeses: this.say('every nemesis', 'chaque Némésis'),
        };
        return this.labelled(whom[effect.whom], this.clauses(effect.effects));
      }
      case 'join': {
        const names = effect.among.map((id) => byId(this.names.affiliations, id).name[language]);
        if (names.length === 0)
          return this.say('gain any affiliation', 'gagnez l’affiliation de votre choix');
        return `${this.say('gain the affiliation', 'gagnez l’affiliation')} ${this.list(names, 'disjunction')}`;
      }
      case 'goTo':
        return `${this.say('go to', 'rejoignez')} ${this.spaceName(effect.space)}`;
      default:
        return this.say(...PLAIN_CLAUSES[effect.do]);
    }
  }

  /** Such as "Strength battles", or "combats de Force". */
  private scoped(on: Scope, en: string, fr: string): string {
    if (on === 'any') return this.say(en, fr);
    const name = BASIS_NAMES[on];
    return this.say(`${name.en} ${en}`, `${fr} ${on === 'cunning' ? 'd’' : 'de '}${name.fr}`);
  }

  private trait(trait: Trait): string {
    const battles = 'on' in trait ? this.scoped(trait.on, 'battles', 'combats') : '';
    switch (trait.is) {
      case 'battle':
        return this.say(`${signed(trait.n)} in ${battles}`, `${signed(trait.n)} aux ${battles}`);
      case 'skill':
        return `${signed(trait.n)} ${this.say('in', 'aux')} ${this.scoped(trait.on, 'tests', 'tests')}`;
      case 'extraDie':
        return this.say(`an extra die in ${battles}`, `un dé de plus aux ${battles}`);
      case 'reroll':
        return this.say(
          `in ${battles}, you may reroll your lowest die`,
          `aux ${battles}, vous pouvez relancer votre plus petit dé`,
        );
      case 'ward':
        return this.say(
          `lost ${battles} do not cost you their 1 Life`,
          `les ${battles} perdus ne vous coûtent pas leur point de Vie`,
        );
      case 'evade':
        return `${this.say('you may evade', 'vous pouvez fuir les')} ${this.scoped(trait.on, 'enemies', 'ennemis')}`;
      case 'limit':
        return `${signed(trait.n)} ${trait.of === 'power' ? this.say('to your power limit', 'à votre limite de Pouvoir') : this.say('to your asset limit', 'à votre limite d’atouts')}`;
      case 'stride':
        return this.say(
          'you may move 1 further than you roll',
          'vous pouvez avancer d’une case de plus que votre dé',
        );
      case 'forbid':
        return trait.what === 'evade'
          ? this.say('you cannot evade', 'vous ne pouvez pas fuir')
          : this.say(
              'you cannot play cards in place of dice',
              'vous ne pouvez pas jouer de carte à la place d’un dé',
            );
      case 'trigger':
        return `${MOMENT_NAMES[trait.at][this.language]}, ${this.clauses(trait.effects)}`;
    }
  }

  private goal(goal: Goal): string {
    switch (goal.to) {
      case 'beat': {
        const enemies =
          goal.n > 1 ? this.scoped(goal.on, 'enemies', 'ennemis') : this.scoped(goal.on, 'enemy', 'ennemi');
        return `${this.say('Defeat', 'Battez')} ${goal.n} ${enemies}`;
      }
      case 'pass':
        return `${this.say('Pass', 'Réussissez')} ${goal.n} test${goal.n > 1 ? 's' : ''}`;
      case 'visit': {
        const spaces = goal.spaces.map((id) => this.spaceName(id));
        return `${this.say('End a move on', 'Terminez un déplacement sur')} ${this.list(spaces, 'disjunction')}`;
      }
      case 'hold':
        return `${this.say('Have', 'Ayez')} ${this.count(goal.what, goal.n)}`;
    }
  }
}
