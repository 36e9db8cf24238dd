import { DataFolder } from '../instance/data-folder.ts';
import { migrateDatabase } from '../instance/migrate-database.ts';
import { explainOutage, settingsFor, type HubOptions } from '../open-hub.ts';
import { print } from '../output.ts';

export async function migrate(options: HubOptions) {
  const migrating = migrateDatabase(settingsFor(options), new DataFolder(options.data));
  print(options, { applied: await migrating.catch(explainOutage) });
}
