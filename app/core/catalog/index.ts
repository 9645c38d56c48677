// Sourced facts about each benchmark.
export { addressOf, type PagedService, pagedServiceAt } from './addresses';
export { CATALOG, findBenchmark } from './catalog';
export { mayMeasureCoding, subjectOf } from './coding';
export * from './model';
export { SOLVABLE_MULTIMODAL_TASKS } from './solvable-multimodal';
export { laterVersions } from './versions';
