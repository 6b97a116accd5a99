/** The program, arguments and options that run npm: the one that started this script if any, or the system's. */
export function npmCommand(args) {
  const npm = process.env.npm_execpath;
  if (npm?.endsWith('npm-cli.js')) return [process.execPath, [npm, ...args], {}];
  // On Windows npm is a batch file, which only a shell can run.
  const shell = process.platform === 'win32';
  return ['npm', shell ? args.map((word) => `"${word}"`) : args, { shell }];
}
