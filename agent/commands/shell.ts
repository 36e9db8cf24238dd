import type { Command } from 'commander';
import { Home } from '../home.ts';

/** What every command needs from the options that they all share. */
export function shellOf(program: Command) {
  const options = () => program.opts<{ home: string; json?: boolean }>();
  return {
    home: () => new Home(options().home),
    /** Prints a result: as a line of JSON with --json, and otherwise as text. */
    print: (result: object, text: string): void => {
      console.log(options().json ? JSON.stringify(result) : text);
    },
  };
}
