// Text, dates, hashes, errors and limits: what every other layer may use.
export { groupBy, pick } from './collections';
export { addDays, Day, daysBetween, formatDay, localDay } from './dates';
export { InputError, type InputFault, messageOf, type ReadChoice } from './errors';
export { type Fields, isFields, isList } from './fields';
export { canonical, hashOf } from './hash';
export { jsonFault, type JsonFault, repeatedKey } from './json-fault';
export { LIMITS } from './limits';
export { memoizeByText, memoizeLast, remembered } from './memoize';
export type { Progress } from './progress';
export * from './refusals';
export { fraction, nonNegative, twoNames, utcMoment, WorkKind } from './schemas';
export { SIZE_BINS, sizeBinOf, SizeMix } from './sizes';
export { disclosed, type Disclosure, fingerprint } from './disclosure';
export * from './text';
export { writeCsv } from './write-csv';
