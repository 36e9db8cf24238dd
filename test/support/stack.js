import { Client, Connection } from '@temporalio/client';
import { settingsFor } from '../../cli/open-hub.ts';
import { openHub } from '../../core/hub.ts';
import { Instance } from './instance.js';
import { TestTenant } from './tenant.js';

/** A running instance, with a hub for what only the operator or the panel can do. */
export class Stack {
  #tenants = [];
  #connection;

  /** The instance that `npm test` shares among files. With `env`, or run alone, one of its own. */
  async start(env) {
    this.data = !env && process.env.CLOUDPAPER_TEST_DATA;
    return this.data ? this.#open() : this.adopt(new Instance(env));
  }

  async adopt(instance) {
    this.instance = instance;
    this.data = instance.data;
    await instance.start();
    return this.#open();
  }

  async #open() {
    this.hub = await openHub(settingsFor({ data: this.data }), 'test');
    return this;
  }

  async #close() {
    await this.hub?.close();
    await this.#connection?.close();
    this.#connection = undefined;
  }

  /** Starts its own instance again, after `instance.kill()` or `instance.stop()`. */
  async restart() {
    await this.#close();
    await this.instance.start();
    return this.#open();
  }

  async tenant(options) {
    const tenant = await TestTenant.create(this, options);
    this.#tenants.push(tenant);
    return tenant;
  }

  get temporal() {
    this.#connection ??= Connection.lazy({ address: this.hub.settings.temporalAddress });
    return new Client({ connection: this.#connection });
  }

  async stop() {
    for (const receiver of this.#tenants.flatMap((tenant) => tenant.receivers)) receiver.close();
    await this.#close();
    await this.instance?.remove();
  }
}

/** A stack for the tests of one file. Pass `env`, even `{}`, to get an instance of its own. */
export function useStack(test, env) {
  const stack = new Stack();
  test.before(() => stack.start(env));
  test.after.always(() => stack.stop());
  return stack;
}
