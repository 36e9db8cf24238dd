import type { Box } from '../page.ts';
import type { Reason } from './reasons.ts';

/** One tax rate's share. `taxable` is as printed, so it may include the tax. */
export type TaxShare = { rate: number; taxable?: number; tax?: number };

export type Value = string | number | TaxShare[];

export interface Place {
  /** As it was read. */
  text: string;
  confidence: number;
  page: number;
  box: Box;
}

export interface Field<T extends Value = Value> extends Place {
  value: T;
}

/** Values by column name, and where the line and each of its cells were read. */
export interface LineItem {
  [column: string]: Value | Box | Record<string, Place> | undefined;
  page?: number;
  box?: Box;
  confidence?: number;
  cells?: Record<string, Place>;
}

export interface Recognition {
  document_type: string;
  confidence: number;
  needs_review: boolean;
  review_reasons: Reason[];
  fields: Record<string, Field>;
  line_items: LineItem[];
}

/** What the checks need of a recognition. A value that a person typed has no place on the page. */
export interface Values {
  fields: Record<string, { value: Value; confidence?: number }>;
  line_items: LineItem[];
  review_reasons?: Reason[];
}
