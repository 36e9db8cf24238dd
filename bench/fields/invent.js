// Fictional names, goods and sums, from a seed.
import {
  isValidJan,
  isValidRegistrationNumber,
} from '../../ocr/recognition/values/check-digits.ts';

const words = (text) => text.trim().split(/\s*[|\n]\s*/);

const JAPANESE = {
  stems: words(
    '青葉|北斗|若草|三ツ星|大和田|白鷺|瑞穂|高嶺|さくら野|ミドリ川|アルファ|日之出|丸福|東雲',
  ),
  trades: words('商事|工業|電機|食品|物産|製作所|精機|包装|テクノ|建材|メディカル'),
  forms: words('株式会社*|*株式会社|有限会社*|株式会社*|合同会社*|*株式会社'),
  shops: words(
    'スーパーまるみ|喫茶あかつき|ホームセンター大地|くすりの若葉|麺処やまびこ|文具のタカネ',
  ),
  towns: words(`東京都台東区柳橋|大阪府堺市北区長曽根町|愛知県春日井市鳥居松町|福岡県久留米市東町
    北海道函館市本町|京都府宇治市大久保町|埼玉県川口市栄町|広島県呉市中通`),
  people: words(`高橋 直樹,たかはし なおき|森田 恵,もりた めぐみ|長谷川 翔太,はせがわ しょうた
    阿部 由美子,あべ ゆみこ|石井 誠,いしい まこと|小野寺 さやか,おのでら さやか`),
  departments: words('営業部|技術開発部|総務課|第二営業部|品質保証室|海外事業部'),
  titles: words('部長|課長|主任|係長|マネージャー|課長代理'),
  goods:
    words(`六角ボルト M8|ステンレス平座金|コピー用紙 A4|梱包用テープ|作業用手袋|業務用洗剤 5L|LED電球 60形
    段ボール箱 大|冷凍えび 1kg|濃口醤油 1.8L|トナーカートリッジ|配線ダクト|保守点検作業|養生シート|ゴムパッキン`),
  units: words('個|箱|本|袋|枚|セット|ケース'),
};

const ENGLISH = {
  stems: words('Harborview|Northfield|Blue Heron|Kestrel|Oakline|Redstone|Silver Birch|Marlow'),
  trades: words('Logistics|Systems|Foods|Engineering|Media|Instruments'),
  forms: words('* Inc.|* Ltd|* LLC|* Corporation|* Co., Ltd.'),
  shops: words('Corner Pantry Market|Maple Street Cafe|Tidewater Hardware|Fernhill Pharmacy'),
  towns: words('Alder Street|Quarry Road|Lakeside Avenue|Foundry Lane'),
  people: words('Dana Whitfield|Marcus Ellery|Priya Raman|Tom Okafor'),
  departments: words('Sales Department|Research Division'),
  titles: words('Account Manager|Senior Engineer|Marketing Director'),
  goods: words(`Steel bracket|Copy paper A4|Packing tape|Work gloves|Site inspection|Toner cartridge
    Cable duct 2 m|Design review|Rubber gasket|Floor cleaner`),
  units: words('pcs|box|ea|set'),
};

/** Mulberry32. */
export function seeded(seed) {
  return () => {
    seed = (seed + 0x6d2b79f5) | 0;
    let mixed = Math.imul(seed ^ (seed >>> 15), seed | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Everything that a document might print. Amounts are in yen, or in cents. */
export function invent(
  random,
  { english = false, lines: count, rates = [10], discount = false, small = false },
) {
  const pool = english ? ENGLISH : JAPANESE;
  const between = (least, most) => least + Math.floor(random() * (most - least + 1));
  const pick = (list) => list[between(0, list.length - 1)];
  const digits = (length) => Array.from({ length }, () => between(0, 9)).join('');
  const checked = (complete, isValid) => [...'0123456789'].map(complete).find(isValid);
  const phone = () =>
    english
      ? `(${between(201, 989)}) 555-01${digits(2)}`
      : `0${between(22, 98)}-${between(200, 899)}-${digits(4)}`;

  function party(stems) {
    const town = pick(pool.towns);
    return {
      name: pick(pool.forms).replace(
        '*',
        [pick(stems), pick(pool.trades)].join(english ? ' ' : ''),
      ),
      postal: `${between(100, 899)}-${digits(4)}`,
      address: english
        ? `${between(10, 990)} ${town}, Riverton, OR 97${digits(3)}`
        : `${town}${between(1, 6)}-${between(1, 28)}-${between(1, 19)}`,
      phone: phone(),
      fax: phone(),
    };
  }

  const prefix = pick(['AB-', 'KT', 'MX-', '', 'R', 'ZN-']);
  const first = between(0, pool.goods.length);
  const lines = Array.from({ length: count ?? between(3, 7) }, (_, index) => {
    const quantity = small ? between(1, 3) : pick([1, 2, 3, 5, 6, 8, 10, 12, 24, 30, 100, 150]);
    const price = small ? between(9, 98) * 10 : between(8, 900) * pick([5, 10]);
    const body = `49${digits(10)}`;
    return {
      description: pool.goods[(first + index) % pool.goods.length],
      product_code: `${prefix}${between(1, 9)}${digits(prefix ? 3 : 5)}`,
      jan: checked((digit) => body + digit, isValidJan),
      quantity,
      unit: pick(pool.units),
      unit_price: price,
      tax_rate: rates[index % rates.length],
      amount: quantity * price,
    };
  });
  if (discount)
    lines.push({
      description: english ? 'Discount' : '特別値引',
      tax_rate: rates[0],
      amount: -500,
    });

  const shares = rates.map((rate) => {
    const taxable = lines.reduce(
      (sum, line) => sum + (line.tax_rate === rate ? line.amount : 0),
      0,
    );
    return {
      rate,
      taxable,
      tax: Math.floor((taxable * rate) / 100),
      inside: Math.floor((taxable * rate) / (100 + rate)),
    };
  });
  const issued = Date.UTC(2025, between(3, 15), between(1, 28));
  const after = (days) => new Date(issued + days * 86_400_000).toISOString().slice(0, 10);
  const [person, reading] = pick(pool.people).split(',');
  const half = pool.stems.length / 2;
  const registered = digits(12);
  return {
    issuer: party(pool.stems.slice(0, half)),
    recipient: party(pool.stems.slice(half)),
    shop: pick(pool.shops),
    registration: checked((digit) => `T${digit}${registered}`, isValidRegistrationNumber),
    number: pick([
      `${pick(['A', 'SK', 'PX'])}-${digits(5)}`,
      `1${digits(6)}`,
      `25${digits(2)}-${digits(3)}`,
    ]),
    dates: {
      issue_date: after(0),
      delivery_date: after(between(2, 12)),
      due_date: after(between(20, 55)),
    },
    card: {
      name: person,
      name_reading: reading,
      department: pick(pool.departments),
      title: pick(pool.titles),
      mobile: `090-${digits(4)}-${digits(4)}`,
      email: `${pick(['info', 'n.sato', 'sales2', 'k_mori'])}@${pick(['aoba', 'hokuto', 'mail'])}.example.jp`,
      url: `https://www.${pick(['aoba', 'hokuto'])}.example.jp`,
    },
    lines,
    shares,
  };
}
