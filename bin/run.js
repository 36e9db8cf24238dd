#!/usr/bin/env node
// Runs a script or a development tool with the project's programs and packages on PATH.
import './setup/node-version.js';

const { launch } = await import('./setup/launch.js');

// So that `cloudpaper/client` means the source here. See `exports` in package.json.
process.env.NODE_OPTIONS = `${process.env.NODE_OPTIONS ?? ''} --conditions=cloudpaper-source`;

const [command = 'node', ...args] = process.argv.slice(2);
if (/\.[jt]s$/.test(command)) await launch(process.execPath, [command, ...args]);
else await launch(command, args);
