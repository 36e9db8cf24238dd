import { createTheme, type CSSVariablesResolver } from '@mantine/core';
import { t } from './language.ts';

const fontFamily =
  '-apple-system, "Segoe UI", "Hiragino Sans", "BIZ UDPGothic", Meiryo, "Noto Sans CJK JP", sans-serif';

export const theme = createTheme({
  fontFamily,
  headings: { fontFamily },
  primaryColor: 'ink',
  // The lightest shade on which white text has enough contrast in every colour that we use.
  primaryShade: 9,
  colors: {
    ink: [
      '#eef2fc',
      '#dde4f8',
      '#b4c2ee',
      '#8fa3e4',
      '#6f89db',
      '#5775d5',
      '#4868d0',
      '#3d5ec9',
      '#3556bf',
      '#2f4fb5',
    ],
  },
  defaultRadius: 'md',
  cursorType: 'pointer',
  respectReducedMotion: true,
  components: {
    Card: { defaultProps: { withBorder: true, padding: 'lg' } },
    Modal: { defaultProps: { closeButtonProps: { 'aria-label': t('Close', '閉じる') } } },
    Notification: { defaultProps: { closeButtonProps: { 'aria-label': t('Close', '閉じる') } } },
    InputWrapper: {
      defaultProps: { inputWrapperOrder: ['label', 'input', 'description', 'error'] },
    },
  },
});

/** Mantine's own greys and tinted text are too faint for WCAG AA. */
export const variables: CSSVariablesResolver = () => ({
  variables: {},
  dark: {},
  light: {
    '--mantine-color-text': '#1c2333',
    '--mantine-color-dimmed': '#5a6376',
    '--mantine-color-error': '#c92a2a',
    '--mantine-color-placeholder': '#6b7385',
    '--mantine-color-default-border': '#d9dde6',
    '--mantine-color-green-light-color': '#17602a',
    '--mantine-color-yellow-light-color': '#754c00',
    '--mantine-color-red-light-color': '#a51d1d',
  },
});
