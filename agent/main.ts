// The entry of the one-file build. It takes the words of `cloudpaper agent`, with or without "agent".
import { agent } from './commands/program.ts';

const args = process.argv.slice(2);
await agent(args[0] === 'agent' ? args.slice(1) : args);
