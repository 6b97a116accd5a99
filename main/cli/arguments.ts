import { parseArgs } from 'node:util';
import { type Language, languageSchema } from '../../shared/core/text.ts';
import { say } from './words.ts';

const OPTIONS = {
  json: { type: 'boolean' },
  help: { type: 'boolean', short: 'h' },
  lang: { type: 'string' },
} as const;

export interface Arguments {
  positionals: string[];
  json: boolean;
  help: boolean;
  language: Language;
  /** What is wrong with the options, if anything. */
  mistake: string | undefined;
}

/** Reads on past a mistake, so that it too is reported in the form and the language asked for. */
export function readArguments(args: string[], defaultLanguage: Language): Arguments {
  const { values, positionals, tokens } = parseArgs({ args, options: OPTIONS, strict: false, tokens: true });
  const chosenLanguage = languageSchema.safeParse(values.lang).data;
  const language = chosenLanguage ?? defaultLanguage;

  const mistakes = tokens.flatMap((token) => {
    if (token.kind !== 'option') return [];
    const name = token.rawName;
    if (!Object.hasOwn(OPTIONS, token.name)) return say('unknownOption', language, { name });
    if (token.name === 'lang') return chosenLanguage ? [] : say('unknownLanguage', language);
    return token.value === undefined ? [] : say('needlessValue', language, { name });
  });
  // A --lang with no value of its own swallows the option that follows it.
  const json = values.json !== undefined || values.lang === '--json';
  return { positionals, json, help: values.help !== undefined, language, mistake: mistakes[0] };
}
