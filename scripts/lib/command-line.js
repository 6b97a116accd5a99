import { buildBundles, buildProgram } from './bundles.js';
import { runProgram } from './processes.js';
import { runWithSqlite } from './runtime.js';

/** Builds the command line, runs it, and gives its exit code. Only `serve` needs the renderer and SQLite. */
export async function runCommandLine(args) {
  const serves = args.includes('serve');
  const program = await buildProgram('cli', 'main/cli/index.ts');
  if (serves) await buildBundles(['renderer']);
  // npm moves to the project's root, but file names are relative to where the user typed them.
  const options = { cwd: process.env.INIT_CWD ?? process.cwd() };
  const command = [program, ...args];
  return serves ? runWithSqlite(command, options) : runProgram(process.execPath, command, options);
}
