import { across, pairs, strip } from '../../printer.js';

export const freightInvoice = {
  type: 'invoice',
  paper: 'landscape',
  font: 'gothic',
  media: ['pdf', 'fine-fax'],
  print: (p, { recipient }) => `
    ${across(
      `${recipient.address}<h2>${p.recipient()}　様</h2>`,
      '<h1>運賃請求書</h1>',
      `${p.issued('era')}　締切分<br>請求書No.${p.number()}<br><b>${p.issuer()}</b><br>${p.address()}<br>電話番号 ${p.phone()}<br>登録番号：${p.registration()}`,
    )}
    ${strip({ 課税対象額: p.subtotal(), 消費税等: p.tax(), 当月請求額: p.total(), 振込期日: p.due('era') }, 'grid centre', 'width: 70%')}
    ${p.table({ 月日: (_, n) => `6/${n + 2}`, 送り状No: (_, n) => 440210 + n, 荷物名: 'description', 個数: 'quantity', 運賃単価: 'unit_price', 請求額: 'amount' }, 'ruled')}`,
};

export const associationInvoice = {
  type: 'invoice',
  font: 'serif',
  points: 11.5,
  lines: 2,
  media: ['pdf', 'scan'],
  print: (p) => `
    <p class="right">文書番号 ${p.number()}<br>${p.issued('era')}</p><p>${p.recipient()}<br>代表取締役 見本 太郎 様</p>
    <p class="right">${p.address()}<br>${p.issuer()}<br>（登録番号 ${p.registration()}）</p>
    <h1 class="spaced">請求書</h1><p>　下記の金額を請求いたします。</p>
    <h2 class="centre">一金 ${p.total()} 円也</h2><p class="centre">（内訳：本体 ${p.subtotal()}円、消費税 ${p.tax()}円）</p>
    ${p.table({ 区分: 'description', 単価: 'unit_price', 数量: 'quantity', 計: 'amount' })}
    <p>納付期限：${p.due('era')}</p>`,
};

export const subscriptionInvoice = {
  type: 'invoice',
  english: true,
  paper: 'letter',
  lines: 3,
  media: ['pdf', 'scan'],
  print: (p, { recipient }) => `
    <h1>Invoice</h1>
    ${pairs({ 'Invoice number': p.number(), 'Date of issue': p.issued('long'), 'Date due': p.due('long') }, 'plain')}
    ${across(`<b>${p.issuer()}</b><br>${p.address()}<br>${p.phone()}<br>billing@example.com`, `<b>Bill to</b><br>${p.recipient()}<br>${recipient.address}`)}
    <h2>$${p.total()} USD due ${p.due('long')}</h2>
    ${p.table({ Description: 'description', Qty: 'quantity', 'Unit price': (cell) => `$${cell('unit_price')}`, Amount: (cell) => `$${cell('amount')}` }, 'headed plain')}
    ${pairs({ Subtotal: `$${p.subtotal()}`, 'Total excluding tax': `$${p.subtotal()}`, 'Tax (10% on goods)': `$${p.tax()}`, Total: `$${p.total()}`, 'Amount due': `$${p.total()} USD` }, 'ruled sums')}`,
};

export const printShopQuote = {
  type: 'quote',
  discount: true,
  media: ['pdf', 'fine-fax'],
  print: (p) => `
    ${across('<h1>概算御見積書</h1>', pairs({ 見積書番号: p.number(), 提出日: p.issued('slash') }, 'ruled'))}
    ${across(`<h2>${p.recipient()} 御中</h2>ご依頼の件、次のとおりお見積りいたします。`, `<div class="box">${p.issuer()}<br>${p.address()}<br>Phone ${p.phone()}</div>`)}
    ${strip({ 税抜価格: `¥${p.subtotal()}`, 消費税: `¥${p.tax()}`, 税込価格: `¥${p.total()}` }, 'grid dark full centre')}
    ${p.table({ '項目・仕様': 'description', 部数: 'quantity', 単価: 'unit_price', 金額: 'amount' }, 'ruled shaded')}
    <p>・本見積の有効期限は ${p.due()} です。<br>・送料は含まれておりません。</p>`,
};
