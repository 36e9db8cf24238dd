import { readFileSync } from 'node:fs';

const INVOICE = readFileSync(new URL('../../samples/invoice.pdf', import.meta.url));
const TITLE = { ja: '票', en: 'Form' };

export const createField = (name, kind, labels = []) => ({ name, title: TITLE, kind, labels });

export function createType(name, properties) {
  return { name, title: TITLE, headings: [`${name} form`], ...properties };
}

export const putType = (tenant, json) =>
  tenant.api('PUT', `/document-types/${json.name}`, { json });

export const createTenant = (stack) =>
  stack.tenant({ inbox: { ocrMode: 'text+tables+recognize' } });

/** Uploads the sample invoice. `correct(body)` patches its latest revision and returns the next. */
export async function uploadInvoice(tenant) {
  const id = await tenant.newItem(INVOICE);
  await tenant.ocr(id);
  const path = `/items/${id}/fields`;
  async function patch(body) {
    const { revision } = await tenant.get(path);
    return tenant.api('PATCH', path, { json: { revision, ...body } });
  }
  async function correct(body) {
    const response = await patch(body);
    if (response.status !== 200) throw new Error(`${response.status} ${response.body.error}`);
    return response.body;
  }
  return { id, path, patch, correct, first: await tenant.get(path) };
}
