import type { Readable } from 'node:stream';

/** The item or job that a set of files belongs to. They are deleted together. */
export interface Owner {
  tenantId: string;
  id: string;
}

export interface Storage {
  /** Stores the local file at `path`, which it may move away. Durable once it resolves. */
  put(owner: Owner, name: string, path: string): Promise<void>;

  /** Null if there is no such file. */
  read(owner: Owner, name: string): Promise<Readable | null>;

  /** Lends `use` a local path to read the file from, or null if there is no such file. */
  withFile<T>(owner: Owner, name: string, use: (path: string | null) => Promise<T>): Promise<T>;

  remove(owner: Owner): Promise<void>;

  /** The ids of a tenant's owners that have files written before `time`. */
  ownersBefore(tenantId: string, time: Date): AsyncIterable<string>;
}
