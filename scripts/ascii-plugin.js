const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;

/**
 * Writes every script in ASCII. An engine keeps a script's text for as long as it runs, and one French
 * apostrophe makes it keep two bytes for each character of the whole file.
 */
export function asciiPlugin() {
  return {
    name: 'oubliette-ascii',
    generateBundle: {
      order: 'post',
      handler(_options, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'chunk') file.code = file.code.replace(/[\u0080-\uffff]/g, escaped);
        }
      },
    },
  };
}
