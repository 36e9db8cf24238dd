import { across } from '../../printer.js';

const card = { type: 'business_card', paper: 'card', media: ['pdf', 'scan'] };

export const corporateCard = {
  ...card,
  points: 6.5,
  print: (p, { issuer }) => `
    ${across(`<b style="font-size: 1.6em"><span style="color: #259">◆</span> ${p.issuer('company')}</b>`, '<small>ISO 9001 認証取得</small>')}
    <div style="margin: 3.5mm 0 3mm 16mm">${p.card('department')}　${p.card('title')}<br><span style="font-size: 2.3em; letter-spacing: 0.15em; line-height: 1.3">${p.card('name')}</span></div>
    <div style="margin-left: 16mm; line-height: 1.45">本社　〒${issuer.postal} ${p.address('address')}<br>TEL ${p.phone('phone')}　FAX ${p.fax('fax')}<br>携帯 ${p.card('mobile')}<br>E-mail ${p.card('email')}</div>`,
};

export const formalMinchoCard = {
  ...card,
  font: 'serif',
  points: 7,
  print: (p, { issuer }) => `
    <div class="centre" style="line-height: 1.35"><div style="font-size: 1.4em; letter-spacing: 0.2em">${p.issuer('company')}</div>${p.card('department')}
    <div style="display: flex; justify-content: center; align-items: end; gap: 4mm; margin: 3mm 0 4mm"><div>${p.card('title')}</div><div><small>${p.card('name_reading')}</small><br><b style="font-size: 2.3em; line-height: 1.1">${p.card('name')}</b></div></div>
    〒${issuer.postal}　${p.address('address')}<br>電話 ${p.phone('phone')}（代表）　ファクス ${p.fax('fax')}<br>${p.card('email')}</div>`,
};

export const slimUprightCard = {
  ...card,
  paper: 'upright',
  font: 'gothic',
  points: 6.5,
  print: (p, { issuer }) => `
    <div style="border-top: 2mm solid #c63; padding-top: 2mm; color: #555">暮らしと現場を、もっと快適に。</div>
    <div style="margin: 10mm 0 13mm">${p.card('department')}<br>${p.card('title')}<br><span style="font-size: 2.2em">${p.card('name')}</span></div>
    <b style="font-size: 1.3em">${p.issuer('company')}</b><br>${issuer.postal}<br>${p.address('address')}<br>tel. ${p.phone('phone')}<br>mobile. ${p.card('mobile')}<br>mail. ${p.card('email')}<br>${p.card('url')}`,
};

export const twoColumnEnglishCard = {
  ...card,
  english: true,
  points: 7,
  print: (p) => `
    <div style="font-family: P052"><b style="font-size: 1.9em">${p.card('name')}</b><br><i>${p.card('title')}</i><br>${p.card('department')}<hr style="margin: 3mm 0">
    ${across(`<b>${p.issuer('company')}</b><br>${p.address('address').replace(', ', ',<br>')}`, `T ${p.phone('phone')}<br>F ${p.fax('fax')}<br>E ${p.card('email')}<br>${p.card('url')}`)}</div>`,
};
