/** The formats that Cloud Paper stores. */
export type Mime = 'application/pdf' | 'image/jpeg' | 'image/png' | 'image/tiff';

/** A sentence for people, in each language that the API speaks. */
export interface Sentence {
  en: string;
  ja: string;
}

export interface Acceptance {
  accepted: true;
  mime: Mime;
  pages: number;
  /** Of a rewritten image, as stored. */
  width?: number;
  height?: number;
}

export interface Refusal {
  accepted: false;
  /** The API's error code. `file` means an empty file. */
  code: 'file' | 'heic' | 'unsupported' | 'image' | 'pdf';
  /** Names the cause and the cure, and quotes nothing from the file. */
  reason: Sentence;
}

export type Verdict = Acceptance | Refusal;
