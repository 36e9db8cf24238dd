import { Component, type ReactNode } from 'react';
import { t } from '../language.ts';
import { Failure } from '../parts/loaded.tsx';

const SENTENCE = t(
  'This screen could not be shown. Reload the page: the server may have been updated.',
  'この画面を表示できませんでした。サーバーが更新された可能性があります。ページを再読み込みしてください。',
);

/** Keeps a screen's fault from taking the menu with it. */
export class CrashGuard extends Component<{ children: ReactNode }> {
  override state = { crashed: false };

  static getDerivedStateFromError() {
    return { crashed: true };
  }

  override render() {
    return this.state.crashed ? <Failure error={new Error(SENTENCE)} /> : this.props.children;
  }
}
