import { across } from '../../printer.js';

export const fuelTill = {
  type: 'receipt',
  paper: 'roll',
  font: 'mono',
  points: 9,
  small: true,
  included: true,
  lines: 2,
  print: (p) => `
    <div class="centre"><h2>納品書（領収書）</h2></div>${p.issuer()}<br>国道8号給油所<br>${p.address()}<br>TEL:${p.phone()}<br>
    ${p.issued('short')}(月)07:48<br>現金フリー<hr>
    ${p.each((cell) => `${cell('description')}<br>${across(`　${cell('quantity')}点`, `@${cell('unit_price')}`, `¥${cell('amount')}`)}`)}<hr>
    <h2>${across('合計', `¥${p.total()}`)}</h2>${across('(内消費税等(10.00%)', `¥${p.tax()})`)}
    ${across('お預かり', '¥10,000')}${across('お釣', `¥${p.money(10000 - p.sums.total)}`)}
    登録番号：${p.registration()}`,
};

export const dinerTill = {
  type: 'receipt',
  english: true,
  paper: 'roll',
  font: 'gothic',
  points: 9,
  small: true,
  rates: [9],
  lines: 4,
  print: (p) => `
    <div class="centre">*** CUSTOMER COPY ***<br><b>${p.shop()}</b><br>${p.address().replace(', ', '<br>')}</div>
    <p>${across('Server: Kim', 'Table 12')}${across(`Check #${p.number()}`, p.issued('american'))}</p>
    ${p.each((cell) => across(`${cell('quantity')}&nbsp; ${cell('description')}`, `$${cell('amount')}`))}
    <br>${across('Sub-Total:', `$${p.subtotal()}`)}${across('Sales Tax:', `$${p.tax()}`)}${across('<b>Check Total:</b>', `<b>$${p.total()}</b>`)}
    <p class="centre">Suggested gratuity<br>15% = $5.10 &nbsp; 20% = $6.80</p>`,
};

export const logoCard = {
  type: 'business_card',
  paper: 'card',
  points: 6.5,
  print: (p, { issuer }) => `
    ${across(`${p.card('title')}<br>${p.card('department')}<br><span style="font-size: 14pt">${p.card('name')}</span>`, '<h1 style="color: #258">NEXA</h1>')}
    <hr><b>${p.issuer('company')}</b><br>本社：〒${p.note('postal_code', issuer.postal)}　${p.address('address')}<br>
    tel ${p.phone('phone')} ｜ fax ${p.fax('fax')} ｜ mobile ${p.card('mobile')}<br>${p.card('email')}　${p.card('url')}`,
};

export const priceList = {
  type: 'unknown',
  media: ['pdf', 'fine-fax'],
  print: (p, { issuer, lines }) => `
    <h1 class="centre">価格改定のお知らせ</h1><p class="right">2026年3月2日<br>${issuer.name}<br>TEL ${issuer.phone}</p>
    <p>お取引先各位<br>4月1日のご注文分より、下記のとおり価格を改定いたします。</p>
    <table class="grid full"><tr><th>品番<th>品名<th>現行単価<th>新単価
    ${lines.map((line) => `<tr><td>${line.product_code}<td>${line.description}<td>${line.unit_price}<td>${line.unit_price + 50}`).join('')}</table>`,
};
