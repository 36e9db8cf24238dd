// Compares recognitions with the truth.

/** Width, case, spacing and stops don't count. */
const fold = (value) =>
  String(value)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s.,]/g, '');

const isRight = ({ wanted, got }) =>
  typeof wanted === 'number' ? wanted === got : fold(wanted) === fold(got);

export function compare(truth, recognition) {
  const fields = Object.entries({ document_type: truth.document_type, ...truth.fields }).map(
    ([name, wanted]) => ({
      name,
      wanted,
      got: name === 'document_type' ? recognition.document_type : recognition.fields[name]?.value,
    }),
  );
  const cells = (truth.line_items ?? []).flatMap((item, line) =>
    Object.entries(item).map(([name, wanted]) => ({
      name,
      line,
      wanted,
      got: recognition.line_items[line]?.[name],
    })),
  );
  const hasExtraLines =
    truth.line_items?.length > 0 && recognition.line_items.length > truth.line_items.length;
  // A description with a character wrong still names the goods. A wrong code or number does harm.
  const harmful = [
    ...fields,
    ...cells.filter(({ name }) => !['description', 'unit'].includes(name)),
  ];
  const misses = harmful.filter((value) => !isRight(value));
  if (hasExtraLines)
    misses.push({
      name: 'lines',
      wanted: truth.line_items.length,
      got: recognition.line_items.length,
    });

  // Made-up registration numbers in a corpus often fail their check although they were read right.
  const reasons = recognition.review_reasons.filter(
    ({ code }) =>
      code !== 'registration_check_digit' ||
      misses.some(({ name }) => name === 'issuer_registration_number'),
  );
  return { truth, fields, cells, misses, reasons };
}

const share = (count, of) =>
  of === 0 ? '' : `${((100 * count) / of).toFixed(1)}% (${count}/${of})`;
const accuracy = (values) => share(values.filter(isRight).length, values.length);

export function summarize(documents) {
  const count = (test) => share(documents.filter(test).length, documents.length);
  const orders = documents.filter(({ truth }) => truth.document_type === 'purchase_order');
  const ordered = (...names) =>
    orders.flatMap(({ cells }) => cells).filter(({ name }) => names.includes(name));
  return {
    'Fields right': accuracy(documents.flatMap(({ fields }) => fields)),
    'Line cells right': accuracy(documents.flatMap(({ cells }) => cells)),
    'Order codes': accuracy(ordered('product_code', 'jan')),
    'Order quantities': accuracy(ordered('quantity')),
    'Wrong, unflagged': count(({ misses, reasons }) => misses.length > 0 && reasons.length === 0),
    'Right, flagged': count(
      ({ truth, misses, reasons }) =>
        misses.length === 0 && reasons.length > 0 && truth.document_type !== 'unknown',
    ),
  };
}
