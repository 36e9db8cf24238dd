import type { Fragment } from './fragment.ts';
import type { View } from './pixels/view.ts';

export interface PaddleSetup {
  name: 'pp-ocrv6-small';
  /** The folder whose node_modules holds onnxruntime-node. */
  runtime: string;
  /** The folder that `rebuildModels` filled. */
  models: string;
}

export interface TesseractSetup {
  name: 'tesseract';
  program: string;
  /** The tessdata folder. */
  data: string;
  languages: string[];
}

/** Where an installed engine is, in a form that can be sent to a child process. */
export type EngineSetup = PaddleSetup | TesseractSetup;

export interface Engines {
  /** Installs the engine for `lang` if need be. Rejects with the cause and the cure. */
  provide(lang: string): Promise<EngineSetup>;
}

export interface Reading {
  /** The page, turned so that its text stands upright. */
  view: View;
  /** In no order, placed on that view. */
  fragments: Fragment[];
}

export interface Engine {
  /** Reads a flat, level page, which may be sideways or upside down. */
  read(view: View): Promise<Reading>;
}
