import { across } from '../../printer.js';

const media = ['pdf', 'scan'];

export const builderCard = {
  type: 'business_card',
  media,
  paper: 'card',
  font: 'serif',
  points: 6.8,
  print: (p, { issuer }) => `
    ${across(`<b style="font-size:1.6em"><span style="color:#264">◆</span> ${p.issuer('company')}</b>`, '<small>ISO 9001 認証取得</small>')}
    <div style="margin:2.5mm 0 2mm 14mm">${p.card('department')}　${p.card('title')}<br><span style="font-size:2.2em;letter-spacing:0.15em">${p.card('name')}</span>　<small>一級建築施工管理技士</small></div>
    <div style="margin-left:14mm;line-height:1.4">〒${p.note('postal_code', issuer.postal)} ${p.address('address')}<br>電話 ${p.phone('phone')}　FAX ${p.fax('fax')}<br>携帯 ${p.card('mobile')}<br>E-mail ${p.card('email')}</div>`,
};

export const softwareCard = {
  type: 'business_card',
  media,
  paper: 'card',
  points: 6.5,
  print: (p, { issuer }) => `<div style="display:flex;gap:3mm;align-items:center;height:42mm">
    <div style="width:34mm">${p.card('department')}<br>${p.card('title')}<br><br><small>${p.card('name_reading')}</small><br><b style="font-size:1.9em">${p.card('name')}</b></div>
    <div style="border-left:2px solid #29a;padding-left:3mm"><b style="font-size:1.25em">${p.issuer('company')}</b><p>〒${p.note('postal_code', issuer.postal)}<br>${p.address('address')}</p>T ${p.phone('phone')}<br>M ${p.card('mobile')}<br>${p.card('email')}<br>${p.card('url')}</div></div>`,
};

export const foodMakerUprightCard = {
  type: 'business_card',
  media,
  paper: 'upright',
  font: 'gothic',
  points: 6.8,
  print: (p, { issuer }) => `
    <div class="centre"><p style="color:#843">おいしさを、まっすぐに。</p><b style="font-size:1.45em">${p.issuer('company')}</b>
    <p style="margin-top:11mm">${p.card('department')}<br>${p.card('title')}</p><span style="font:2.3em IPAexMincho">${p.card('name')}</span></div>
    <div style="margin-top:12mm;border-top:1px solid #843;padding-top:2mm">本社　〒${p.note('postal_code', issuer.postal)}<br>${p.address('address')}<br>TEL：${p.phone('phone')}（代）<br>FAX：${p.fax('fax')}<br>Mail：${p.card('email')}<br>${p.card('url')}</div>`,
};

export const forwarderCard = {
  type: 'business_card',
  english: true,
  media,
  paper: 'card',
  points: 7,
  print: (p) => `<div style="font-family:P052">
    <div class="right" style="border-bottom:1px solid #a82"><b style="font-size:1.45em;color:#235">${p.issuer('company')}</b><br><i>Moving your business since 1987</i></div>
    <p style="margin:3mm 0"><b style="font-size:1.7em">${p.card('name')}</b><br>${p.card('title')}<br>${p.card('department')}</p>
    ${p.address('address')}${across(`Office ${p.phone('phone')}<br>Fax ${p.fax('fax')}`, `<div class="right">${p.card('email')}<br>${p.card('url')}</div>`)}</div>`,
};
