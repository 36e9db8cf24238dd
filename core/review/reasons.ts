/** The sentence for each code in `review_reasons`. */
export { REASONS } from '../../ocr/recognition/reasons.ts';
