// Sourced facts about each benchmark.
export { addressOf, type PagedService, pagedServiceAt } from './addresses';
export { CATALOG, findBenchmark } from './catalog';
export { mayMeasureCoding } from './coding';
export {
  type Basis,
  Benchmark,
  Citation,
  doesNotApply,
  type Fact,
  Instrument,
  type NOT_APPLICABLE,
  SpreadMeaning,
  Unit,
  UNKNOWN_BENCHMARK,
  valueOf,
} from './model';
export { SOLVABLE_MULTIMODAL_TASKS } from './solvable-multimodal';
