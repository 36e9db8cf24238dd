import type { ClientRequest, IncomingHttpHeaders, IncomingMessage } from 'node:http';

export interface Answer {
  status: number;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** Sends a request's body and reads the answer, within a size and a longest silence. */
export async function exchange(
  request: ClientRequest,
  body: Buffer[],
  limits: { bytes: number; silenceMs: number },
): Promise<Answer> {
  const length = body.reduce((sum, part) => sum + part.length, 0);
  if (request.method !== 'GET') request.setHeader('content-length', length);
  request.setTimeout(limits.silenceMs, () => request.destroy(new Error('no answer in time')));
  const response = await new Promise<IncomingMessage>((resolve, reject) => {
    request.on('response', resolve).on('error', reject);
    for (const part of body) request.write(part);
    request.end();
  });

  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > limits.bytes) throw new Error('the answer is too large');
    chunks.push(chunk);
  }
  // An early refusal leaves the rest of the body unwanted.
  if (!request.writableFinished) request.destroy();
  const { statusCode: status = 0, headers } = response;
  return { status, headers, body: Buffer.concat(chunks) };
}
