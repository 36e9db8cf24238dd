import { across } from '../../printer.js';

const type = 'business_card';
const media = ['pdf', 'scan'];

export const builderSalesCard = {
  type,
  media,
  paper: 'card',
  font: 'gothic',
  points: 6.5,
  print: (p, { issuer }) => `
    ${across(`<b style="font-size: 1.7em"><span style="color: #285">◆</span> ${p.issuer('company')}</b>`, '<small>住まいと街をつくる</small>')}
    <div style="margin: 2.5mm 0 2.5mm 14mm">${p.card('department')}　${p.card('title')}<br><span style="font-size: 2.3em; line-height: 1.2">${p.card('name')}</span>　二級建築士</div>
    <div style="border-top: 1.5px solid #285; padding: 1mm 0 0 14mm">本社　〒${issuer.postal} ${p.address('address')}<br>TEL ${p.phone('phone')}　FAX ${p.fax('fax')}<br>携帯 ${p.card('mobile')}<br>E-mail ${p.card('email')}</div>`,
};

export const foodMakerUprightCard = {
  type,
  media,
  paper: 'upright',
  font: 'serif',
  points: 6.5,
  print: (p, { issuer }) => `
    <div class="centre"><small>創業 昭和三十二年</small><h2>${p.issuer('company')}</h2><p style="margin-top: 9mm">${p.card('department')}<br>${p.card('title')}</p><small>${p.card('name_reading')}</small><div style="font-size: 2.3em; line-height: 1.2">${p.card('name')}</div></div>
    <div style="margin-top: 11mm">〒${issuer.postal}<br>${p.address('address')}<br>電話　${p.phone('phone')}<br>ＦＡＸ　${p.fax('fax')}<br>${p.card('email')}<br>${p.card('url')}</div>`,
};

export const softwareFirmCard = {
  type,
  media,
  paper: 'card',
  points: 6.3,
  print: (p, { issuer }) => `
    <div style="border-left: 2mm solid #36c; padding-left: 4mm; height: 43mm; display: flex; flex-direction: column; justify-content: space-between">
    <div><b style="font-size: 2.3em; letter-spacing: 0.1em">${p.card('name')}</b><br>${p.card('title')} ｜ ${p.card('department')}</div>
    ${across(`<b style="font-size: 1.25em">${p.issuer('company')}</b><br>〒${issuer.postal}<br>${p.address('address')}<br>${p.card('url')}`, `<br>T. ${p.phone('phone')}<br>M. ${p.card('mobile')}<br>${p.card('email')}`)}</div>`,
};

export const overseasAgentCard = {
  type,
  media,
  english: true,
  paper: 'card',
  points: 7,
  print: (p) => `<div style="font-family: P052; line-height: 1.4">
    <div class="right" style="font-size: 1.5em; color: #722">${p.issuer('company')}</div>
    <div class="centre" style="margin: 6mm 0"><b style="font-size: 1.8em">${p.card('name')}</b><br><i>${p.card('title')}</i><br>${p.card('department')}</div>
    ${across(`${p.address('address')}<br>${p.card('email')}<br>${p.card('url')}`, `<div class="right">Office ${p.phone('phone')}<br>Fax ${p.fax('fax')}</div>`)}</div>`,
};
