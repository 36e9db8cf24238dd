import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  NoSuchKey,
  paginateListObjectsV2,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { getProxyEnvironment } from '../network/proxy.js';
import { LocalCopies } from './local-copies.ts';
import type { Owner, Storage } from './storage.ts';

export interface S3Settings {
  bucket: string;
  region: string;
  /** For a store other than Amazon's. */
  endpoint?: string;
}

const PUT_TRIES = 3;

// The SDK would write plain lines into our JSON log. What it has to say, it also throws.
const logger = { debug() {}, info() {}, warn() {}, error() {} };

/** Objects named `TENANT/OWNER/NAME`. Credentials come from the AWS SDK's usual sources. */
export class S3Storage implements Storage {
  readonly #client: S3Client;
  readonly #bucket: string;
  readonly #copies: LocalCopies;

  constructor({ bucket, region, endpoint }: S3Settings, scratchFolder: string) {
    this.#bucket = bucket;
    this.#copies = new LocalCopies(scratchFolder);
    const proxyEnv = getProxyEnvironment();
    // With the SDK's 50, that many slow downloads would hold up every other request.
    const agent = { maxSockets: Infinity, proxyEnv };
    this.#client = new S3Client({
      region,
      endpoint,
      forcePathStyle: endpoint !== undefined,
      // Many other stores reject the trailing checksums that the SDK sends by default.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      // The SDK sends a request with this header through a new agent, which has no proxy.
      ...(proxyEnv && { expectContinueHeader: false }),
      requestHandler: {
        connectionTimeout: 5000,
        socketTimeout: 30_000,
        httpAgent: agent,
        httpsAgent: agent,
      },
      logger,
    });
  }

  async put(owner: Owner, name: string, path: string) {
    // Every store checks an MD5, and a bucket with Object Lock takes nothing without one.
    const [{ size }, md5] = await Promise.all([stat(path), md5Of(path)]);
    const object = { ...this.#object(prefix(owner) + name), ContentLength: size, ContentMD5: md5 };
    // S3 expects its clients to retry, and the SDK never does so for a stream.
    for (let tries = 1; ; tries++) {
      await using body = createReadStream(path);
      try {
        return void (await this.#client.send(new PutObjectCommand({ ...object, Body: body })));
      } catch (error) {
        if (tries === PUT_TRIES) throw error;
      }
      await sleep(Math.random() * 400 * tries);
    }
  }

  async read(owner: Owner, name: string) {
    try {
      const object = this.#object(prefix(owner) + name);
      return (await this.#client.send(new GetObjectCommand(object))).Body as Readable;
    } catch (error) {
      if (error instanceof NoSuchKey) return null;
      throw error;
    }
  }

  withFile<T>(owner: Owner, name: string, use: (path: string | null) => Promise<T>) {
    return this.#copies.lend(prefix(owner) + name, () => this.read(owner, name), use);
  }

  async remove(owner: Owner) {
    for await (const { key } of this.#list(prefix(owner))) {
      await this.#client.send(new DeleteObjectCommand(this.#object(key)));
    }
  }

  async *ownersBefore(tenantId: string, time: Date) {
    let previous;
    for await (const { key, modified } of this.#list(`${tenantId}/`)) {
      const id = key.split('/')[1];
      if (id && id !== previous && modified < time) yield (previous = id);
    }
  }

  async *#list(Prefix: string) {
    const pages = paginateListObjectsV2({ client: this.#client }, { Bucket: this.#bucket, Prefix });
    for await (const { Contents = [] } of pages) {
      for (const { Key, LastModified } of Contents) {
        if (Key && LastModified) yield { key: Key, modified: LastModified };
      }
    }
  }

  #object(Key: string) {
    return { Bucket: this.#bucket, Key };
  }
}

const prefix = ({ tenantId, id }: Owner) => `${tenantId}/${id}/`;

async function md5Of(path: string) {
  const hash = createHash('md5');
  for await (const chunk of createReadStream(path)) hash.update(chunk as Buffer);
  return hash.digest('base64');
}
