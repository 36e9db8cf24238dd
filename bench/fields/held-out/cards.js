import { across } from '../printer.js';

// Building, print shop's standard card.
export const builderCard = {
  type: 'business_card',
  paper: 'card',
  font: 'serif',
  points: 7,
  media: ['pdf', 'scan'],
  print: (p, { issuer }) => `<style>body { line-height: 1.35 }</style>
    <small>住まいと街の未来をつくる</small><br><b style="font-size: 1.55em">${p.issuer('company')}</b>
    <div style="display: flex; gap: 5mm; align-items: center; margin: 2.5mm 0 2mm 4mm"><div>${p.card('department')}<br>${p.card('title')}</div><div><span style="font-size: 2.2em; letter-spacing: 0.15em">${p.card('name')}</span><br><small>一級建築施工管理技士</small></div></div>
    <div style="margin-left: 17mm">〒${p.note('postal_code', issuer.postal)}　${p.address('address')}<br>電話 ${p.phone('phone')}　FAX ${p.fax('fax')}<br>携帯 ${p.card('mobile')}<br>E-mail ${p.card('email')}</div>`,
};

// IT, online card template.
export const studioCard = {
  type: 'business_card',
  paper: 'card',
  points: 6.5,
  media: ['pdf', 'scan'],
  print: (p, { issuer }) => `<style>body { line-height: 1.4 }</style>
    ${across(`${p.card('department')} / ${p.card('title')}<br><b style="font-size: 2.3em">${p.card('name')}</b><br><span style="color: #666; letter-spacing: 0.2em">${p.card('name_reading')}</span>`, '<div style="width: 11mm; height: 11mm; border-radius: 50% 50% 0 50%; background: #19a"></div>')}
    <div style="border-top: 0.5mm solid #19a; margin-top: 6mm; padding-top: 2mm">${across(`<b style="font-size: 1.25em">${p.issuer('company')}</b><br>${p.note('postal_code', issuer.postal)}<br>${p.address('address')}`, `T　${p.phone('phone')}<br>M　${p.card('mobile')}<br>${p.card('email')}<br>${p.card('url')}`)}</div>`,
};

// Food, upright card.
export const breweryCard = {
  type: 'business_card',
  paper: 'upright',
  font: 'gothic',
  points: 7,
  media: ['pdf', 'scan'],
  print: (p, { issuer }) => `
    <div class="centre"><div style="display: inline-block; border: 1mm double #832; border-radius: 50%; width: 9mm; height: 9mm"></div><br><small>創業 昭和二十八年</small><br><b style="font: 1.5em IPAexMincho">${p.issuer('company')}</b>
    <p style="margin-top: 8mm">${p.card('department')}　${p.card('title')}</p><div style="font: 2.4em IPAexMincho">${p.card('name')}</div></div>
    <div style="margin-top: 10mm">本社・工場<br>〒${p.note('postal_code', issuer.postal)}<br>${p.address('address')}<br>TEL：${p.phone('phone')}（代）<br>FAX：${p.fax('fax')}<br>Mail：${p.card('email')}</div>`,
};

// Transport, English corporate card.
export const forwarderCard = {
  type: 'business_card',
  english: true,
  paper: 'card',
  points: 7,
  media: ['pdf', 'scan'],
  print: (p) => `<style>html { font-family: 'URW Gothic' } body { line-height: 1.4 }</style>
    <div style="background: #234; color: white; padding: 2mm 3mm; font-size: 1.5em" class="right">${p.issuer('company')}</div>
    <p style="margin: 3mm 0"><b style="font-size: 1.7em">${p.card('name')}</b><br><i>${p.card('title')}</i><br>${p.card('department')}</p>
    Office ${p.phone('phone')} &nbsp;|&nbsp; Fax ${p.fax('fax')}<br>${p.card('email')}<br>${p.address('address')}<br>${p.card('url')}`,
};
