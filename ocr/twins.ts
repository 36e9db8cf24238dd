// Characters that engines take for each other, and that spell the same word.

const OLD_FORMS = '惠曾穗醬綠稅價劑燒霸拔內戶步黑產鄉橫溫鐵轉圖團縣區號樂藥營驛东业产车门电';
const EVERYDAY = '恵曽穂醤緑税価剤焼覇抜内戸歩黒産郷横温鉄転図団県区号楽薬営駅東業産車門電';
const OLD_FORM = new RegExp(`[${OLD_FORMS}]`, 'g');

/** Engines give these old and Chinese forms, with confidence, for their everyday twins. */
export const withEverydayForms = (text: string) =>
  text.replace(OLD_FORM, (old) => EVERYDAY[OLD_FORMS.indexOf(old)]!);

const [KANA, THEIR_TWINS] = ['ァェォュョへべぺ', 'アエオユヨヘベペ'];

/** One character for a pair of twins: the capital, the large kana, the everyday kanji. */
export const asTwin = (character: string) =>
  (character && THEIR_TWINS[KANA.indexOf(character)]) ||
  withEverydayForms(character.normalize('NFKC')).toUpperCase();
