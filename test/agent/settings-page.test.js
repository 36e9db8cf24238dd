import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import test from 'ava';
import { request } from 'undici';
import { Activity } from '../../agent/activity.ts';
import { Home } from '../../agent/home.ts';
import { serveSettings } from '../../agent/settings/server.ts';
import { until } from '../support/wait.js';
import { scratchFolder } from './pc.js';

async function openPage(t) {
  const home = new Home(scratchFolder());
  const { url, close } = await serveSettings(home, new Activity(() => {}));
  t.teardown(close);
  async function visit(path, { form, headers } = {}) {
    const body = form && String(new URLSearchParams(form));
    const answer = await request(new URL(path, url), {
      method: form ? 'POST' : 'GET',
      headers,
      body,
    });
    return { status: answer.statusCode, headers: answer.headers, text: await answer.body.text() };
  }
  return { home, url, visit };
}

test('the page adds and removes printers, profiles and folders', async (t) => {
  const { home, visit } = await openPage(t);
  const folder = scratchFolder();
  await visit('printer', { form: { name: '複合機', type: 'folder', address: folder, paper: '' } });
  await visit('profile', { form: { printer: '複合機', name: '両面', duplex: 'long-edge' } });
  await visit('folder', { form: { path: folder, inbox: '受付', name: 'scans', settle: '５' } });
  t.like(await home.config(), {
    printers: [{ name: '複合機', profiles: [{ name: 'default' }, { duplex: 'long-edge' }] }],
    folders: [{ path: folder, inbox: '受付', settle: 5 }],
  });
  await visit('remove', { form: { section: 'folders', name: 'scans' } });
  t.deepEqual((await home.config()).folders, []);
});

test('a test page form that is posted twice prints once', async (t) => {
  const { visit } = await openPage(t);
  const outputDirectory = scratchFolder();
  await visit('printer', { form: { name: 'office', type: 'folder', address: outputDirectory } });
  for (const postCount of [2, 1]) {
    const [, requestId] = /name="request_id" value="([\w-]+)"/.exec((await visit('./')).text) ?? [];
    const form = { name: 'office', request_id: requestId };
    await Promise.all(Array.from({ length: postCount }, () => visit('test', { form })));
  }
  await until(async () => (await visit('status')).text.match(/it is done/g)?.length >= 2);
  t.is((await readdir(outputDirectory)).length, 2);
});

test('a mistake is shown with the form as it was typed, and text stays text', async (t) => {
  const { visit } = await openPage(t);
  await visit('folder', { form: { path: '/absent/"><b>', inbox: '受付' } });
  const { text } = await visit('./');
  t.regex(text, /role="alert">.*Cannot read the folder/);
  t.regex(text, /value="受付"/);
  t.false(text.includes('<b>'));
});

test("the page speaks the browser's language", async (t) => {
  const { visit } = await openPage(t);
  const inLanguage = (language) => visit('status', { headers: { 'accept-language': language } });
  t.regex((await inLanguage('ja,en-US;q=0.9')).text, /まだ接続していません/);
  t.regex((await inLanguage('en-GB,ja;q=0.8')).text, /Not paired yet/);
});

test('other sites and other users of the PC get nothing', async (t) => {
  const { home, url, visit } = await openPage(t);
  const form = { path: scratchFolder(), inbox: 'a' };
  for (const [path, headers] of [
    ['/folder'],
    ['/wrong-secret/folder'],
    ['folder', { origin: 'https://other.example' }],
    ['folder', { origin: 'null' }],
    ['folder', { host: `other.example:${new URL(url).port}` }],
  ]) {
    t.is((await visit(path, { form, headers })).status, 403);
    t.is((await visit(path.replace('folder', 'status'), { headers })).status, 403);
  }
  t.deepEqual((await home.config()).folders, []);
  t.is(new URL(url).hostname, '127.0.0.1');
  t.is((await stat(join(home.path, 'settings-url.json'))).mode & 0o077, 0);
  t.regex((await visit('./')).headers['content-security-policy'], /frame-ancestors 'self'/);
});
