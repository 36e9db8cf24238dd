// The operator's commands. They reach the database directly, for what the tenant API keeps out.
import type { Command } from 'commander';
import * as option from './options.ts';
import { choice, inTenant, lazy } from './options.ts';

const languageOption = () => choice('--language <code>', 'of its messages', ['ja', 'en']);

export function addOperatorCommands(program: Command) {
  addTenant(program.command('tenant').description('create, list, change and delete tenants'));
  addPlan(program.command('plan').description('list and change plans'));
  addKey(program.command('key').description('create, list, rotate and revoke API keys'));
  addUser(program.command('user').description("list the panel's users, and let one back in"));
  addInbox(program.command('inbox').description('create, change, pause and resume inboxes'));
  addDestination(program.command('destination').description('list, pause and resume destinations'));
  addConnection(program.command('connection').description('manage webhook targets'));
}

function addTenant(tenant: Command) {
  const load = () => import('./commands/tenant.ts');
  tenant
    .command('create <ref>')
    .description('create a tenant, which answers at REF.<public host>')
    .option('--plan <name>', 'its plan', 'standard')
    .option('--name <text>', 'its display name')
    .addOption(languageOption())
    .action(lazy(load, 'create'));
  tenant.command('list').description('list tenants').action(lazy(load, 'list'));
  tenant
    .command('set <ref>')
    .description("change a tenant's plan, state, name or language")
    .option('--plan <name>', 'its plan')
    .addOption(
      choice('--state <state>', 'its access', ['full', 'read_only', 'suspended', 'maintenance']),
    )
    .option('--name <text>', 'its display name')
    .addOption(languageOption())
    .addOption(option.createConfirmationOption())
    .action(lazy(load, 'set'));
  tenant
    .command('expire <ref>')
    .description('delete expired history, which ends a hold after a clock jump')
    .addOption(option.createConfirmationOption())
    .action(lazy(load, 'expire'));
  tenant
    .command('delete <ref>')
    .description('delete a tenant with all its documents, users and records')
    .addOption(option.createConfirmationOption())
    .action(lazy(load, 'remove'));
}

function addPlan(plan: Command) {
  const load = () => import('./commands/plan.ts');
  plan.command('list').description('list plans with their limits').action(lazy(load, 'list'));
  plan
    .command('set <name> [limit=value...]')
    .description('create or change a plan, as in: plan set small capacity_bytes=20GiB ocr=false')
    .addOption(option.createConfirmationOption())
    .action(lazy(load, 'set'));
}

function addKey(key: Command) {
  const load = () => import('./commands/key.ts');
  const days = [
    '--days <n>',
    'until it expires, at most 730 (default: 365)',
    option.number,
  ] as const;
  const scopes = ['full', 'print', 'inbox', 'calls', 'upload'];
  inTenant(key, 'create', 'create a key, which is shown only once')
    .addOption(choice('--scope <scope>', 'what it may do', scopes).makeOptionMandatory())
    .option('--name <text>', 'what it is for')
    .option(...days)
    .action(lazy(load, 'create'));
  inTenant(key, 'list', 'list keys with their marks and last use').action(lazy(load, 'list'));
  inTenant(key, 'rotate <mark>', 'replace a key')
    .option('--grace-hours <n>', 'for which the old key still works (default: 24)', option.number)
    .option(...days)
    .action(lazy(load, 'rotate'));
  inTenant(key, 'revoke <mark>', 'end a key at once').action(lazy(load, 'revoke'));
}

function addUser(user: Command) {
  const load = () => import('./commands/user.ts');
  inTenant(user, 'list', 'list users').action(lazy(load, 'list'));
  inTenant(
    user,
    'link [email]',
    "print a link that resets a user's password, or makes a new owner",
  ).action(lazy(load, 'link'));
}

function addInbox(inbox: Command) {
  const load = () => import('./commands/inbox.ts');
  inTenant(inbox, 'set <name>', 'create an inbox, or change the settings given')
    .option('--accept-api', 'accept uploads through the API')
    .option('--no-accept-api', 'refuse them')
    .addOption(choice('--ocr <mode>', 'what to read', ['off', ...option.OCR_MODES]))
    .addOption(option.langOption())
    .addOption(choice('--deliver <when>', 'to send item.received', ['immediate', 'after_ocr']))
    .addOption(option.captureOption())
    .action(lazy(load, 'set'));
  inTenant(inbox, 'list', 'list inboxes').action(lazy(load, 'list'));
  inTenant(inbox, 'pause <name>', 'pause an inbox').action(lazy(load, 'pause'));
  inTenant(inbox, 'resume <name>', 'end a pause or an automatic stop').action(lazy(load, 'resume'));
}

function addDestination(destination: Command) {
  const load = () => import('./commands/destination.ts');
  inTenant(destination, 'list', 'list destinations').action(lazy(load, 'list'));
  inTenant(destination, 'pause <name>', 'pause a destination').action(lazy(load, 'pause'));
  inTenant(destination, 'resume <name>', 'end a pause or an automatic stop').action(
    lazy(load, 'resume'),
  );
}

function addConnection(connection: Command) {
  const load = () => import('./commands/connection.ts');
  const url = ['--url <url>', 'where to POST'] as const;
  const events = [
    '--events <a,b>',
    'such as item.received,item.ocr.done',
    option.commaList,
  ] as const;
  const inbox = [
    '--inbox <name>',
    "only this inbox; repeatable; '*' is all",
    option.repeatable,
  ] as const;
  inTenant(connection, 'add <name>', 'add a connection, and show its secret once')
    .requiredOption(...url)
    .requiredOption(...events)
    .option(...inbox)
    .action(lazy(load, 'add'));
  inTenant(connection, 'list', 'list connections').action(lazy(load, 'list'));
  inTenant(connection, 'set <name>', 'change, enable or disable a connection')
    .option(...url)
    .option(...events)
    .option(...inbox)
    .option('--enabled', 'enable it')
    .option('--no-enabled', 'disable it')
    .action(lazy(load, 'set'));
  inTenant(connection, 'rotate <name>', 'replace its secret at once').action(lazy(load, 'rotate'));
  inTenant(connection, 'delete <name>', 'delete it with its deliveries').action(
    lazy(load, 'remove'),
  );
  inTenant(connection, 'test <name>', 'send connection.test').action(lazy(load, 'test'));
  inTenant(connection, 'deliveries <name>', 'list its 20 latest deliveries')
    .option('--failed', 'only those that failed')
    .action(lazy(load, 'deliveries'));
  inTenant(connection, 'resend <name>', 'send its failed deliveries again')
    .option('--delivery <id>', 'only this one')
    .option('--since <time>', 'only those queued since then', option.time)
    .action(lazy(load, 'resend'));
}
