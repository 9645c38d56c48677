import { type Basis, type Benchmark, type Citation, type Fact, NOT_APPLICABLE } from './model';

const cite =
  (basis: Basis) =>
  (source: string): Citation => ({ source, basis });

/** Counted from the task data or results that the source holds. */
export const computed = cite('computed');
/** Stated by the benchmark's makers, or by the authors of the finding. */
export const primary = cite('primary');
export const secondHand = cite('second-hand');
/** Not stated anywhere; the source says what it was worked out from. */
export const inferred = cite('inferred');

export const fact = <T>(value: T, citation: Citation): Citation & { value: T } => ({ value, ...citation });

type FactValues = {
  [Key in keyof Benchmark]?: Benchmark[Key] extends Fact<infer Value> ? Value : never;
};

/** Several facts from one source. */
export const facts = (citation: Citation, values: FactValues): Partial<Benchmark> =>
  Object.fromEntries(Object.entries(values).map(([key, value]) => [key, fact(value, citation)]));

export const notApplicable = (citation: Citation, ...keys: (keyof Benchmark)[]) =>
  facts(citation, Object.fromEntries(keys.map((key) => [key, NOT_APPLICABLE])));

export const defect = (summary: string, finding: string, citation: Citation) => ({
  summary,
  finding,
  ...citation,
});

export const remark = (text: string, citation: Citation) => ({ text, ...citation });

/** For what is widely reported but has no page that we can point to. */
export const untraced = (subject: string) =>
  secondHand(`Third-party reports of ${subject}; the original has not been traced`);
