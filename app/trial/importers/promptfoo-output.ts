import { z } from 'zod';
import { HarnessId, Measure } from './harness-json';

const text = z.string().nullish();
const Vars = z.record(z.string(), z.unknown()).nullish();
const TestCase = z.object({ description: text, vars: Vars, assert: z.unknown().optional() });
export type TestCase = z.infer<typeof TestCase>;

const Metadata = z.object({ graderError: z.unknown().optional() }).nullish().catch(null);
const Grading = z.object({ pass: z.boolean().nullish(), reason: text, metadata: Metadata });

const PromptfooRow = z.object({
  id: HarnessId,
  provider: z.object({ id: z.string(), label: text }),
  prompt: z.object({ label: text, display: text }).nullish(),
  promptIdx: z.number().nullish(),
  testCase: TestCase.nullish(),
  vars: Vars,
  success: z.boolean(),
  failureReason: z.number().nullish(),
  error: text,
  cost: Measure,
  latencyMs: Measure,
  response: z
    .object({
      cached: z.boolean().nullish(),
      cost: Measure,
      tokenUsage: z.object({ total: Measure }).nullish(),
    })
    .nullish(),
  metadata: Metadata,
  gradingResult: Grading.extend({ componentResults: z.array(Grading).nullish().catch(null) }).nullish(),
});
export type PromptfooRow = z.infer<typeof PromptfooRow>;

const Prompts = z.array(z.object({ raw: text })).nullish();

const Provider = z.object({ id: text, label: text, config: Vars });

export const Output = z.object({
  /** A provider that is given by its id alone has no settings. */
  config: z
    .object({ providers: z.array(Provider.catch({})) })
    .nullish()
    .catch(null),
  results: z.object({
    version: z.literal([2, 3]),
    timestamp: text,
    results: z.array(PromptfooRow),
    prompts: Prompts,
    /** Version 2 keeps its prompts and test cases here. */
    table: z
      .object({
        head: z.object({ prompts: Prompts }).nullish(),
        body: z.array(z.object({ test: TestCase.nullish() })).nullish(),
      })
      .nullish(),
  }),
});
export type PromptfooResults = z.infer<typeof Output>['results'];
export type PromptfooOutput = z.infer<typeof Output>;
