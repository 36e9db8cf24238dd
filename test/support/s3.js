import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  CreateBucketCommand,
  ListObjectsV2Command,
  PutObjectCommand,
  S3Client,
} from '@aws-sdk/client-s3';
import { provideEnvironment } from '../../bin/setup/conda.js';
import { freePort } from '../../cli/instance/ports.ts';
import { until } from './wait.js';

const Bucket = 'documents';
const credentials = { accessKeyId: 'test-key', secretAccessKey: 'test-secret' };
const PORTS = ['master.port', 'volume.port', 'filer.port', 's3.port'].flatMap((name) => [
  name,
  `${name}.grpc`,
]);

/** A real S3 server on loopback: SeaweedFS, from conda-forge. */
export class S3Server {
  folder = mkdtempSync(join(tmpdir(), 'cloudpaper-s3-'));

  async start() {
    const manifest = new URL('seaweedfs.yml', import.meta.url).pathname;
    const prefix = await provideEnvironment('seaweedfs', manifest, 'SeaweedFS');
    this.ports ??= Object.fromEntries(
      await Promise.all(PORTS.map(async (name) => [name, await freePort()])),
    );
    const identity = {
      name: 'test',
      credentials: [{ accessKey: 'test-key', secretKey: 'test-secret' }],
      actions: ['Admin'],
    };
    writeFileSync(join(this.folder, 's3.json'), JSON.stringify({ identities: [identity] }));
    const args = [
      ...['server', '-s3', '-s3.config=s3.json', '-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1'],
      ...[
        '-master.telemetry=false',
        '-master.volumeSizeLimitMB=256',
        '-volume.max=100',
        '-s3.port.iceberg=0',
      ],
      ...Object.entries(this.ports).map(([name, port]) => `-${name}=${port}`),
    ];
    this.child = spawn(join(prefix, 'bin/weed'), args, { cwd: this.folder, stdio: 'ignore' });
    this.exited = once(this.child, 'exit');

    const endpoint = `http://127.0.0.1:${this.ports['s3.port']}`;
    this.client = new S3Client({
      endpoint,
      region: 'us-east-1',
      forcePathStyle: true,
      credentials,
      maxAttempts: 1,
    });
    await until(
      async () => {
        await this.client.send(new CreateBucketCommand({ Bucket })).catch(() => {});
        return this.put('ready').then(Boolean, () => false);
      },
      { everyMs: 200 },
    );
    /** The settings that make an instance use it. */
    this.env = {
      CLOUDPAPER_S3_BUCKET: Bucket,
      CLOUDPAPER_S3_ENDPOINT: endpoint,
      AWS_ACCESS_KEY_ID: credentials.accessKeyId,
      AWS_SECRET_ACCESS_KEY: credentials.secretAccessKey,
    };
    return this;
  }

  put(Key) {
    return this.client.send(new PutObjectCommand({ Bucket, Key, Body: 'x' }));
  }

  async keys(Prefix) {
    const { Contents = [] } = await this.client.send(new ListObjectsV2Command({ Bucket, Prefix }));
    return Contents.map(({ Key }) => Key).sort();
  }

  async kill() {
    this.child?.kill('SIGKILL');
    await this.exited;
  }

  async remove() {
    await this.kill();
    rmSync(this.folder, { recursive: true, force: true });
  }
}
