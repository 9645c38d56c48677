// Finds one model under its many names.
export { displayName } from './display';
export { likelyModels } from './likely';
export { effortOf, indexModels, namesNear } from './match';
export { Lineup, type Model, type ModelIndex, type NameChoices, NO_LINEUP } from './model';
export { parseName, splitAgent, splitInstructions, withoutEffort } from './parse';
export { rowNameKey } from './typed';
