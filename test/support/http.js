import { Agent, fetch, FormData } from 'undici';

// Node does not resolve *.localhost by itself.
const loopback = (_name, { all }, callback) =>
  all ? callback(null, [{ address: '127.0.0.1', family: 4 }]) : callback(null, '127.0.0.1', 4);
const dispatcher = new Agent({ connect: { lookup: loopback } });

/** `body` is the parsed JSON, if the answer is JSON. */
export async function http(method, url, { json, headers, body } = {}) {
  const response = await fetch(url, {
    method,
    dispatcher,
    redirect: 'manual',
    duplex: 'half',
    headers: { ...(json && { 'Content-Type': 'application/json' }), ...headers },
    body: json ? JSON.stringify(json) : body,
  });
  const bytes = Buffer.from(await response.arrayBuffer());
  const isJson = response.headers.get('content-type')?.startsWith('application/json');
  const parsed = isJson && bytes.length > 0 ? JSON.parse(bytes) : undefined;
  return { status: response.status, headers: response.headers, bytes, body: parsed };
}

/** Each file is a Buffer or `{name, bytes}`. */
export function form(files, fields = {}) {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.append(name, value);
  for (const file of [files].flat()) {
    const { name = 'document.pdf', bytes } = Buffer.isBuffer(file) ? { bytes: file } : file;
    data.append('file', new Blob([bytes]), name);
  }
  return data;
}
