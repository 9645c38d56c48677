// The shape of the work in a repository.
export { type ChangedFile, changeOf, isBot } from './changes';
export type { Classify } from './classify';
export { DOUBT_CAUSES, DOUBT_REMEDIES } from './doubts';
export * from './model';
export { fileRole, folderRules } from './path-rules';
export { baseName, folderOf } from './paths';
export { describeRange } from './pool';
export { isEmptyProfile, shapeOf } from './shape';
export { mixOf, totalsOf } from './shares';
export { type SnapshotFile, type SourceTree, type Survey, surveyFiles } from './survey';
export { commonestModel, suggestedModel, TRAILER_WINDOW } from './trailers';
export { COMMON_LANGUAGES, typedLanguage } from './typed-language';
export { WINDOW, windowStart } from './window';
