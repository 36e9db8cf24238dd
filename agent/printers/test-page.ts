import { randomBytes } from 'node:crypto';
import { named, type PrinterConfig } from '../config.ts';
import { follow } from '../jobs/follow.ts';
import { writePdf } from '../pdf.ts';
import { spoolerFor } from './connect.ts';
import { paperSize } from './paper.ts';

const POINTS_PER_MM = 72 / 25.4;

/** A page whose frame and ruler show whether the printer scaled or moved it. */
export function testPage(kind: string, paper = kind === 'label' ? '62x29mm' : 'A4'): Buffer {
  const { width, height } = paperSize(paper);
  const inset = Math.min(width, height) < 100 ? 2 : 10;
  const [across, down] = [width, height].map((side) => +(side - 2 * inset).toFixed(1));
  const text = (line: number, words: string) =>
    `BT /Text 3 Tf 2 ${down! - 4 * line} Td (${words}) Tj ET`;
  const content = [
    `${POINTS_PER_MM.toFixed(5)} 0 0 ${POINTS_PER_MM.toFixed(5)} 0 0 cm`,
    `1 0 0 1 ${inset} ${inset} cm 0.2 w 0 0 ${across} ${down} re S`,
    text(1, 'Cloud Paper test page'),
    text(2, `Frame: ${across} x ${down} mm`),
  ];
  for (let mm = 10; mm < across!; mm += 10) content.push(`${mm} 0 m ${mm} 3 l S`);
  const size = { width: width * POINTS_PER_MM, height: height * POINTS_PER_MM };
  return writePdf([{ ...size, content: content.join('\n') }]);
}

/** Prints the test page the way that jobs are printed, with no hub, and says each step. */
export async function selfTest(
  printer: PrinterConfig,
  options: { profile?: string; faxTo?: string },
  say: (step: string) => void,
): Promise<void> {
  const { kind, connection, profiles, dialPrefix } = printer;
  const profile = named(profiles, options.profile ?? 'default');
  if ((kind === 'fax') !== Boolean(options.faxTo)) {
    throw new Error('A fax needs --fax-to and a number. Other printers take none.');
  }
  const spooler = await spoolerFor(connection);
  const { state, reasons } = await spooler.status();
  say(`The printer is ${[state, ...reasons].join(', ')}.`);

  const order = {
    name: `test_${randomBytes(6).toString('hex')}`,
    document: testPage(kind, profile.paper),
    kind,
    profile,
    copies: 1,
    faxTo: options.faxTo ? dialPrefix + options.faxTo : '',
  };
  const prepared = await spooler.prepare(order);
  say('It can take the page with these settings.');
  const receipt = {
    name: order.name,
    handle: await spooler.send(order, prepared),
    confirmed: true,
  };
  say(`The spooler has ${order.name}.`);

  let said = '';
  function update(_state: string, detail: string): void {
    if (detail && detail !== said) say((said = detail));
  }
  const end = await follow(connection, receipt, { closed: false, update });
  if (end.state !== 'done') throw new Error(end.detail);
  say('The spooler says that it is done.');
}
