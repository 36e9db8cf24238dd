import { http } from '../support/http.js';

export const PASSWORD = 'correct horse battery';

/** Calls the panel's routes as its page does, and keeps the cookie that they set. */
export class Member {
  cookie = '';

  constructor(tenant, email) {
    this.tenant = tenant;
    this.email = email;
  }

  /** The first owner, by the tenant's owner link. */
  static owner(tenant) {
    return new Member(tenant, 'owner@example.com').join(tenant.ownerUrl);
  }

  async call(method, path, json, { headers, ...options } = {}) {
    const answer = await http(method, `${this.tenant.url}/panel/api${path}`, {
      json,
      headers: { Cookie: this.cookie, 'X-CloudPaper-Panel': '1', ...headers },
      ...options,
    });
    this.cookie = answer.headers.get('set-cookie')?.split(';')[0] ?? this.cookie;
    return answer;
  }

  async get(path) {
    return (await this.call('GET', path)).body;
  }

  redeem(link, fields) {
    const token = new URL(link).hash.slice(1);
    const setup = { token, email: this.email, name: 'Name', password: PASSWORD, language: 'en' };
    return this.call('POST', '/setup', { ...setup, ...fields });
  }

  async join(link) {
    const { status, body } = await this.redeem(link);
    if (status !== 200) throw new Error(`The link got ${status}: ${body.error}`);
    this.id = (await this.get('/session')).user.id;
    return this;
  }

  async invite(role, email = `${role}@example.com`) {
    const { body } = await this.call('POST', '/users', { email, role });
    return new Member(this.tenant, email).join(body.url);
  }

  signIn(fields, options) {
    const credentials = { email: this.email, password: PASSWORD, ...fields };
    return this.call('POST', '/session', credentials, options);
  }

  async isSignedIn() {
    return (await this.get('/session')).user !== null;
  }
}
