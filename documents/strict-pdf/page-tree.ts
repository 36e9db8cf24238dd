import type { Dictionary, PdfObjects } from './objects.ts';

/**
 * The number of leaves in the page tree, or undefined if a node is used twice or states a false
 * count. Some readers trust those counts and others walk the tree, so they would print differently.
 */
export function countLeaves(pdf: PdfObjects): number | undefined {
  const root = pdf.dictionary(pdf.catalog['/Pages']);
  const nodes = new Set([root]);
  const kidsOf = (node: Dictionary) => pdf.dictionariesIn(node['/Kids']);
  const statedCount = (node: Dictionary) =>
    '/Kids' in node ? Number(pdf.resolve(node['/Count'])) : 1;

  for (const node of nodes) {
    if (!('/Kids' in node)) continue;
    let count = 0;
    for (const kid of kidsOf(node)) {
      if (nodes.has(kid)) return undefined;
      nodes.add(kid);
      count += statedCount(kid);
    }
    if (count !== statedCount(node)) return undefined;
  }
  return '/Kids' in root ? statedCount(root) : 0;
}
