export interface Page {
  /** In points. */
  width: number;
  height: number;
  /** PDF drawing operators. They may use the font /Text and the page's /Image. */
  content: string;
  image?: { width: number; height: number; entries: string; data: Buffer };
}

/** Writes the plain PDFs that the agent makes itself: scans, and the test page. */
export function writePdf(pages: Page[]): Buffer {
  const objects: (string | Buffer)[][] = [['<< /Type /Catalog /Pages 2 0 R >>'], []];
  const add = (...parts: (string | Buffer)[]) => `${objects.push(parts)} 0 R`;
  const addStream = (entries: string, data: Buffer) =>
    add(`<< ${entries} /Length ${data.length} >>\nstream\n`, data, '\nendstream');
  const font = '/Font << /Text << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >> >>';

  const kids = pages.map(({ width, height, content, image }) => {
    const picture =
      image &&
      addStream(
        `/Subtype /Image /Width ${image.width} /Height ${image.height} ${image.entries}`,
        image.data,
      );
    const resources = picture ? `/XObject << /Image ${picture} >>` : font;
    return add(
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 ${width.toFixed(2)} ${height.toFixed(2)}]`,
      ` /Resources << ${resources} >> /Contents ${addStream('', Buffer.from(content))} >>`,
    );
  });
  objects[1] = [`<< /Type /Pages /Count ${kids.length} /Kids [${kids.join(' ')}] >>`];

  const chunks: Buffer[] = [];
  let length = 0;
  function write(part: string | Buffer): void {
    const chunk = typeof part === 'string' ? Buffer.from(part, 'latin1') : part;
    chunks.push(chunk);
    length += chunk.length;
  }

  write('%PDF-1.4\n%\xe2\xe3\xcf\xd3\n');
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  for (const [index, parts] of objects.entries()) {
    table += `${String(length).padStart(10, '0')} 00000 n \n`;
    [`${index + 1} 0 obj\n`, ...parts, '\nendobj\n'].forEach(write);
  }
  const trailer = `trailer\n<< /Size ${objects.length + 1} /Root 1 0 R >>\n`;
  write(`${table}${trailer}startxref\n${length}\n%%EOF\n`);
  return Buffer.concat(chunks);
}
