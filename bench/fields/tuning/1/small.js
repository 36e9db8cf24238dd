import { across, pairs } from '../../printer.js';

export const receiptForm = {
  type: 'receipt',
  paper: 'a5',
  font: 'serif',
  print: (p, { issuer }) => `
    ${across('<h1 class="spaced">領収証</h1>', `No. ${p.number()}<br>${p.issued('era')}`)}
    <h2><u>${p.recipient()}　　様</u></h2>
    <h1 class="centre" style="background: #e4e4e4">¥${p.total()}－</h1>
    <p class="centre">但　お品代として　上記正に領収いたしました</p>
    ${across(
      '<div class="box">収入<br>印紙</div>',
      pairs({ 税抜金額: p.subtotal(), '消費税額等(10%)': p.tax() }, 'ruled'),
      `${p.issuer()}<br>〒${issuer.postal} ${p.address()}<br>TEL ${p.phone()}<br>登録番号 ${p.registration()}`,
    )}`,
};

export const supermarketTill = {
  type: 'receipt',
  paper: 'roll',
  font: 'mono',
  points: 9,
  small: true,
  rates: [8, 10],
  lines: 4,
  print: (p) => `
    <div class="centre"><h2>${p.shop()}</h2>駅南店<br>${p.address()}<br>電話：${p.phone()}<br>登録番号 ${p.registration()}<br>領 収 書</div>
    ${p.issued()}(火) 18:42　レジ02
    ${p.each((cell) => `${across(cell('description'), `¥${cell('amount')}`)}　(${cell('quantity')}個 × @${cell('unit_price')})`)}
    <hr>${across('小計', `¥${p.subtotal()}`)}
    ${p.rates((rate, base, tax) => across(`外税${rate}%対象額`, `¥${base}`) + across(`外税${rate}%`, `¥${tax}`))}
    <h2>${across('合　計', `¥${p.total()}`)}</h2>
    ${across('お預り', '¥20,000')}${across('お釣り', `¥${p.money(20000 - p.sums.total)}`)}`,
};

export const cashlessTill = {
  type: 'receipt',
  paper: 'roll',
  font: 'gothic',
  points: 9,
  small: true,
  included: true,
  print: (p) => `
    <div class="centre">＜領収証＞<h2>${p.shop()}</h2>TEL ${p.phone()}<p>毎度ありがとうございます</p></div>
    ${p.issued('slash')} 12:05<br>レシートNo.${p.number()}<hr>
    ${p.each((cell) => across(cell('description'), `${cell('amount')}円`))}<hr>
    ${across('<b>合計</b>', `<b>${p.total()}円</b>`)}${across('（内消費税等', `${p.tax()}円）`)}
    ${across('クレジット', `${p.total()}円`)}${across('今回ポイント', '12P')}
    <p>事業者番号 ${p.registration()}</p>`,
};

export const americanTill = {
  type: 'receipt',
  english: true,
  paper: 'roll',
  font: 'mono',
  points: 9,
  small: true,
  rates: [6],
  print: (p) => `
    <div class="centre"><h2>${p.shop().toUpperCase()}</h2>${p.address().replace(', ', ',<br>')}<br>${p.phone()}</div><br>
    ${p.each((cell) => across(cell('description').toUpperCase(), `${cell('amount')} T`))}<br>
    ${across('SUBTOTAL', p.subtotal())}${across('TAX 6%', p.tax())}${across('TOTAL', p.total())}
    ${across('VISA **** 4421', p.total())}${across('CHANGE DUE', '0.00')}
    <p class="centre">${p.issued('american')} 14:22:09<br>THANK YOU FOR SHOPPING</p>`,
};

export const plainCard = {
  type: 'business_card',
  paper: 'card',
  points: 7,
  print: (p, { issuer }) => `
    <h2>${p.issuer('company')}</h2>${p.card('department')}　${p.card('title')}
    <div class="centre"><small>${p.card('name_reading')}</small><br><span style="font-size: 15pt; line-height: 1.1">${p.card('name')}</span></div>
    <p>〒${p.note('postal_code', issuer.postal)} ${p.address('address')}<br>TEL ${p.phone('phone')}　FAX ${p.fax('fax')}<br>
    携帯 ${p.card('mobile')}<br>E-mail: ${p.card('email')}</p>`,
};

export const uprightCard = {
  type: 'business_card',
  paper: 'upright',
  font: 'serif',
  points: 7,
  print: (p, { issuer }) => `
    <div class="centre"><br>${p.card('department')}<br>${p.card('title')}<h1 style="letter-spacing: 0.3em">${p.card('name')}</h1></div>
    <br><br><b>${p.issuer('company')}</b><br>〒${p.note('postal_code', issuer.postal)}<br>${p.address('address')}<br>
    T. ${p.phone('phone')}<br>M. ${p.card('mobile')}<br>${p.card('email')}<br>${p.card('url')}`,
};

export const englishCard = {
  type: 'business_card',
  english: true,
  paper: 'card',
  points: 7.5,
  print: (p) => `
    <h1 style="margin: 0">${p.card('name')}</h1>${p.card('title')}<br><br><br>
    ${across(`<b>${p.issuer('company')}</b><br>${p.address('address').replace(', ', ',<br>')}`, `Office: ${p.phone('phone')}<br>Fax: ${p.fax('fax')}<br>${p.card('email')}`)}`,
};

export const coverLetter = {
  type: 'unknown',
  media: ['pdf', 'fine-fax'],
  print: (p, { issuer, recipient }) => `
    <p class="right">2026年4月1日</p><p>${recipient.name} 御中</p><p class="right">${issuer.name}<br>TEL ${issuer.phone}</p>
    <h2 class="centre">請求書の送付方法の変更について</h2>
    <p>拝啓　時下ますますご清栄のこととお慶び申し上げます。来月より、請求書は電子メールでお送りいたします。
    振込先と支払期限に変更はございません。</p><p class="right">敬具</p>`,
};
