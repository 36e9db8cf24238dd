export { agent } from '../../agent/commands/program.ts';
