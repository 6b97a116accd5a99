import { formatText } from '../../core/format.ts';
import type { Params } from '../../core/message.ts';
import { type Language, textIn } from '../../core/text.ts';
import { catalogue } from '../../locales/catalogue.ts';
import * as en from '../../locales/en/relic/card-text.ts';
import * as fr from '../../locales/fr/relic/card-text.ts';
import { FIGURES } from './figures.ts';
import { byId } from './lookup.ts';
import type { Card, Pack, Space } from './schema.ts';
import type { Count, Effect, Goal, Scope, Trait } from './vocabulary.ts';
import { BASIS_NAMES, MOMENT_NAMES, TROPHY_POINTS, UNITS } from './words.ts';

const phrases = catalogue({ en, fr });

type Key = keyof typeof phrases.cardText;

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
    const use = this.say(charges > 0 ? 'spendCharge' : 'play');
    const headed = (key: Key, text: string): string => this.labelled(this.say(key, { use }), text);
    const lines: string[] = [];
    if (goal) lines.push(`${this.goal(goal)}.`);
    if (traits.length > 0) lines.push(this.traits(traits));
    if (boost.length > 0) lines.push(headed('beforeRoll', this.traits(boost)));
    if (effects.length > 0) {
      const text = this.effects(effects);
      if (type === 'power' || type === 'asset') lines.push(headed('beforeMoving', text));
      else lines.push(type === 'enemy' ? headed('itsNemesis', text) : text);
    }
    if (reward.length > 0) lines.push(headed('reward', this.effects(reward)));
    if (penalty.length > 0) lines.push(headed('penalty', this.effects(penalty)));
    if (once) lines.push(this.say('thenDiscard'));
    return lines;
  }

  space({ effects, exit }: Space): string[] {
    return [...(effects.length > 0 ? [this.effects(effects)] : []), ...(exit ? this.exit(exit) : [])];
  }

  private exit({ kind, to }: NonNullable<Space['exit']>): string[] {
    const space = this.spaceName(to);
    const { gatewayPrice, palaceAffiliations, threshold } = FIGURES;
    const lines = {
      passage: [this.say('passage', { space })],
      gateway: [this.say('gateway', { space, price: gatewayPrice })],
      gates: [this.say('gates', { n: palaceAffiliations })],
      guardian: [this.say('guardian'), this.say('threshold', threshold)],
    };
    return lines[kind];
  }

  private say(key: Key, params?: Params): string {
    return formatText(phrases.cardText[key], this.language, params);
  }

  labelled(label: string, text: string): string {
    return this.say('labelled', { label, text: text.charAt(0).toLowerCase() + text.slice(1) });
  }

  private amount(what: keyof typeof UNITS, n: number): string {
    return `${n}\u00a0${textIn(UNITS[what][n > 1 ? 1 : 0], this.language)}`;
  }

  private count(what: Count, n: number): string {
    return what === 'trophy' ? `${n} ${textIn(TROPHY_POINTS[1], this.language)}` : this.amount(what, n);
  }

  private spaceName(id: string): string {
    return textIn(byId(this.names.spaces, id).name, this.language);
  }

  private list(items: string[], link: 'and' | 'or'): string {
    const last = items.at(-1) ?? '';
    return items.length > 1 ? this.say(link, { most: items.slice(0, -1).join(', '), last }) : last;
  }

  private clauses(effects: readonly Effect[]): string {
    if (effects.length === 0) return this.say('nothing');
    return this.list(
      effects.map((effect) => this.clause(effect)),
      'and',
    );
  }

  private branches(opening: string, branches: [label: string, effects: Effect[]][]): string {
    const told = branches.filter(([, effects]) => effects.length > 0);
    return [opening, ...told.map(([label, effects]) => this.labelled(label, this.clauses(effects)))].join(
      '. ',
    );
  }

  private clause(effect: Effect): string {
    switch (effect.do) {
      case 'gain': {
        const isDrawn = ['power', 'corruption', 'wargear', 'nemesisCard', 'relic'].includes(effect.what);
        return this.say(isDrawn ? 'draw' : 'gain', { amount: this.amount(effect.what, effect.n) });
      }
      case 'lose': {
        const { what, n, per } = effect;
        if (what === 'corruption' && n >= FIGURES.corruptionLimit) return this.say('cleanse');
        const isCard = ['power', 'corruption', 'trophy', 'asset'].includes(what);
        const each = this.amount(what, n);
        const amount = per ? this.say('per', { amount: each, unit: UNITS[per][0] }) : each;
        return this.say(isCard ? 'discard' : 'lose', { amount });
      }
      case 'test':
        return this.branches(this.say('test', { on: BASIS_NAMES[effect.on], target: effect.target }), [
          [this.say('pass'), effect.pass],
          [this.say('fail'), effect.fail],
        ]);
      case 'fight':
        return this.branches(this.say('fight', { on: BASIS_NAMES[effect.attribute], value: effect.value }), [
          [this.say('victory'), effect.pass],
          [this.say('penalty'), effect.fail],
        ]);
      case 'choose': {
        const options = effect.options.map((option) => this.clauses(option));
        return this.labelled(
          this.say('choose'),
          options.reduce((most, last) => this.say('choice', { most, last })),
        );
      }
      case 'may': {
        const { cost } = effect;
        return this.labelled(this.say(cost > 0 ? 'mayPay' : 'may', { cost }), this.clauses(effect.effects));
      }
      case 'roll': {
        const opening = effect.plus
          ? this.say('rollPlus', { unit: UNITS[effect.plus][1] })
          : this.say('roll');
        const ranges = effect.results.map(({ from, effects }, index): [string, Effect[]] => {
          const to = (effect.results[index + 1]?.from ?? 0) - 1;
          return [to < 0 ? `${from}+` : to === from ? `${from}` : `${from}–${to}`, effects];
        });
        return this.branches(opening, ranges);
      }
      case 'when':
        return this.say('when', {
          count: this.count(effect.what, effect.atLeast),
          effects: this.clauses(effect.effects),
        });
      case 'each':
        return this.labelled(this.say('each', { whom: effect.whom }), this.clauses(effect.effects));
      case 'join': {
        const names = effect.among.map((id) => textIn(byId(this.names.affiliations, id).name, this.language));
        return names.length === 0 ? this.say('joinAny') : this.say('join', { names: this.list(names, 'or') });
      }
      case 'goTo':
        return this.say('goTo', { space: this.spaceName(effect.space) });
      default: {
        const { powerPrice, wargearShown, healingPrice, crossingPrice, crossingTest } = FIGURES;
        return this.say(effect.do, { powerPrice, wargearShown, healingPrice, crossingPrice, crossingTest });
      }
    }
  }

  /** Such as "Strength battles". */
  private scoped(on: Scope, key: Key): string {
    const things = this.say(key);
    return on === 'any' ? things : this.say('scoped', { on, attribute: BASIS_NAMES[on], things });
  }

  private trait(trait: Trait): string {
    switch (trait.is) {
      case 'battle':
        return this.say('bonus', { n: signed(trait.n), rolls: this.scoped(trait.on, 'battles') });
      case 'skill':
        return this.say('bonus', { n: signed(trait.n), rolls: this.scoped(trait.on, 'tests') });
      case 'extraDie':
      case 'reroll':
      case 'ward':
        return this.say(trait.is, { battles: this.scoped(trait.on, 'battles') });
      case 'evade':
        return this.say('evade', { enemies: this.scoped(trait.on, 'enemies') });
      case 'limit':
        return this.say('limit', { n: signed(trait.n), of: trait.of });
      case 'stride':
        return this.say('stride');
      case 'forbid':
        return this.say(trait.what === 'evade' ? 'noEvading' : 'noSubstitute');
      case 'trigger':
        return `${textIn(MOMENT_NAMES[trait.at], this.language)}, ${this.clauses(trait.effects)}`;
    }
  }

  private goal(goal: Goal): string {
    switch (goal.to) {
      case 'beat':
        return this.say('beat', {
          n: goal.n,
          enemies: this.scoped(goal.on, goal.n > 1 ? 'enemies' : 'enemy'),
        });
      case 'pass':
        return this.say('passTests', { n: goal.n });
      case 'visit': {
        const spaces = goal.spaces.map((id) => this.spaceName(id));
        return this.say('visit', { spaces: this.list(spaces, 'or') });
      }
      case 'hold':
        return this.say('hold', { count: this.count(goal.what, goal.n) });
    }
  }
}
