import { version } from '../../package.json';
import { systemLanguage } from '../../shared/core/system-language.ts';
import { runCommandLine } from './run.ts';

// A reader that has seen enough, such as `head`, closes the pipe. That is not a fault.
process.stdout.on('error', () => {});

const { LC_ALL, LC_MESSAGES, LANG } = process.env;
const locale = LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale;
const args = process.argv.slice(2);
const { exitCode, stdout, stderr } =
  args.join(' ') === '--version'
    ? { exitCode: 0, stdout: `${version}\n`, stderr: '' }
    : await runCommandLine(args, systemLanguage([locale]));
process.stdout.write(stdout);
process.stderr.write(stderr);
process.exitCode = exitCode;
