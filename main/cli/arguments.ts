import { parseArgs } from 'node:util';
import { LANGUAGES, type Language, languageSchema } from '../../shared/core/text.ts';
import type { Given, Verb } from './verb.ts';
import { say } from './words.ts';

const COMMON_OPTIONS = {
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  lang: { type: 'string' },
} as const;

type Options = Record<string, { type: 'boolean' | 'string' }>;

export interface Arguments {
  positionals: string[];
  options: Given;
  json: boolean;
  help: boolean;
  language: Language;
  /** What is wrong with the options, if anything. */
  mistake: string | undefined;
}

function optionsOf(verb: Verb | undefined): Options {
  const own = Object.entries(verb?.options ?? {}).map(([name, value]) => [
    name,
    { type: value === null ? 'boolean' : 'string' },
  ]);
  return { ...Object.fromEntries(own), ...COMMON_OPTIONS };
}

function unknownLanguage(language: Language): string {
  const languages = new Intl.ListFormat(language, { type: 'disjunction' }).format(LANGUAGES);
  return say('unknownLanguage', language, { languages });
}

/** Reads on past a mistake, so that it too is reported in the form and the language asked for. */
export function readArguments(args: string[], defaultLanguage: Language, verb?: Verb): Arguments {
  const options = optionsOf(verb);
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const chosenLanguage = languageSchema.safeParse(values.lang).data;
  const language = chosenLanguage ?? defaultLanguage;

  const mistakes = tokens.flatMap((token) => {
    if (token.kind !== 'option') return [];
    const name = token.rawName;
    if (!Object.hasOwn(options, token.name)) return say('unknownOption', language, { name });
    if (token.name === 'lang') return chosenLanguage ? [] : unknownLanguage(language);
    if (options[token.name]?.type === 'boolean') {
      return token.value === undefined ? [] : say('needlessValue', language, { name });
    }
    const isMissing = token.value === undefined || token.value.startsWith('--');
    return isMissing ? say('missingValue', language, { name }) : [];
  });
  return {
    positionals,
    options: values as Given,
    // An option with no value of its own swallows the one that follows it.
    json: args.includes('--json') || values.json !== undefined,
    help: values.help !== undefined,
    language,
    mistake: mistakes[0],
  };
}
