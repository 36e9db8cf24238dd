// The language is fixed while the page lives, so `t` works anywhere, constants included.
export type Language = 'ja' | 'en';

export const LANGUAGES = [
  { value: 'ja', label: '日本語' },
  { value: 'en', label: 'English' },
];

const wanted = localStorage.getItem('language') ?? navigator.language;

export const language: Language = wanted.startsWith('ja') ? 'ja' : 'en';

/** Both texts stand side by side where they are used, so neither can be missing. */
export const t = (en: string, ja: string) => (language === 'ja' ? ja : en);

export function switchLanguage(to: string) {
  localStorage.setItem('language', to);
  if (to !== language) location.reload();
}
