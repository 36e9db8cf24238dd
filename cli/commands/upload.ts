import { CloudPaperError, type CloudPaper } from '../../client/index.ts';
import { apiClient, reportFailure, type ApiOptions } from '../api-client.ts';

interface Options extends ApiOptions {
  inbox: string;
  wait?: boolean;
}

/** These statuses refuse one file. Any other would refuse the rest too. */
const BAD_FILE = [413, 415, 422];

export async function upload(files: string[], options: Options) {
  const paper = apiClient(options);
  const stored = [];
  // One request for each, so that a bad file holds back no other.
  for (const file of files) {
    try {
      const { item_id, items } = await paper.upload(options.inbox, file, { pace: true });
      const entry = { file, item_id, duplicate: items[0]!.duplicate };
      stored.push(entry);
      const line = `${file}  ${item_id}${entry.duplicate ? '  (a duplicate)' : ''}`;
      // With --wait, standard output is for the results.
      if (options.wait) console.error(line);
      else console.log(options.json ? JSON.stringify(entry) : line);
    } catch (error) {
      if (error instanceof CloudPaperError && !BAD_FILE.includes(error.status ?? 0)) throw error;
      reportFailure(options, file, error as Error);
    }
  }
  if (options.wait) for (const entry of stored) await showResult(paper, entry, options);
}

async function showResult(
  paper: CloudPaper,
  entry: { file: string; item_id: string },
  { json }: Options,
) {
  const ocr = await paper.waitForOcr(entry.item_id);
  const recognition = await fieldsOf(paper, entry.item_id);
  if (ocr.status !== 'done') process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ ...entry, ocr, recognition }));

  const why = ocr.status === 'none' ? 'this inbox does not read' : ocr.message;
  console.log(`== ${entry.file}: ${ocr.status}${why ? ` (${why})` : ''}`);
  if (ocr.text) console.log(`\n${ocr.text}\n`);
  if (!recognition) return;
  console.log(
    `type: ${recognition.document_type}${recognition.needs_review ? ', needs review' : ''}`,
  );
  for (const [name, { value }] of Object.entries(recognition.fields)) {
    console.log(`${name}: ${typeof value === 'object' ? JSON.stringify(value) : value}`);
  }
}

/** Only an inbox that recognises has them. */
function fieldsOf(paper: CloudPaper, id: string) {
  return paper.call('GET /items/:id/fields', { params: { id } }).catch((error: unknown) => {
    if (error instanceof CloudPaperError && error.status === 404) return undefined;
    throw error;
  });
}
