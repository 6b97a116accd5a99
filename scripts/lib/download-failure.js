const ADVICE = [
  [/ENOSPC|EDQUOT/, 'The disk is full.'],
  [/EACCES|EPERM|EROFS/, 'A folder cannot be written to.'],
  [/checksum|sumchecker/i, 'The file arrived damaged.'],
  [/CERT|certificate/i, 'The server’s certificate is not trusted, which a proxy can cause.'],
  [/ERR_REQUIRE_ESM|SyntaxError/, 'This version of Node cannot run the installer.'],
  [/ENOTFOUND|EAI_AGAIN|ECONN|ETIMEDOUT|ENETUNREACH|fetch failed/, 'Check the connection.'],
];

/**
 * Says why Electron's installer left no Electron, in its own words and in plain ones.
 * @param {{ stderr?: string, error?: Error }} run What `spawnSync` gave.
 * @returns {string}
 */
export function downloadFailureOf({ stderr, error }) {
  const printed = `${error?.message ?? ''}\n${stderr ?? ''}`.trim();
  const lines = printed.split('\n');
  const said = lines.find((line) => /^\w*Error\b/.test(line)) ?? lines[0];
  const advice = ADVICE.find(([pattern]) => pattern.test(printed))?.[1];
  return ['Electron could not be downloaded.', advice, said && `(${said})`].filter(Boolean).join(' ');
}
