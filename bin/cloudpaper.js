#!/usr/bin/env node
// Everything under bin/ runs with no dependencies: it installs them. The imports are dynamic so that
// the version check runs before an old Node parses them.
import './setup/node-version.js';

const { inProject, isCheckout } = await import('./setup/folders.js');
const { launch } = await import('./setup/launch.js');

const CLIENT_COMMANDS = ['agent', 'listen', 'print', 'upload'];
const QUESTIONS = ['--help', '-h', '--version', '-V'];

const args = process.argv.slice(2);
const [command = 'help'] = args.filter((arg) => arg !== '--json');
const needsOnlyNode =
  [...CLIENT_COMMANDS, 'help'].includes(command) || QUESTIONS.includes(args.at(-1) ?? '');

// Node does not strip types under node_modules, so an installed package runs compiled code.
const main = inProject(isCheckout ? 'cli/main.ts' : 'dist/cli/main.js');
await launch(process.execPath, [main, ...args], { needsOnlyNode });
