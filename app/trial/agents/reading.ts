import { z } from 'zod';

const Tokens = z.int().nonnegative();

/** `input` leaves out tokens read from the cache or written to it. `output` includes the reasoning. */
export const Usage = z.object({ input: Tokens, cacheRead: Tokens, cacheWrite: Tokens, output: Tokens });
export type Usage = z.infer<typeof Usage>;

/** An error as the agent reported it. */
export interface AgentError {
  status?: number | null;
  text: string;
}

/** What a preset's output says, before its exit status is weighed. */
export interface AgentOutput {
  /** Whether the model ever answered. */
  answered: boolean;
  /** Whether the agent said that its work was over. */
  finished: boolean;
  /** Whether the model ended its work by refusing it. */
  refused?: boolean;
  /** The last error, unless the model answered after it. */
  lastError?: AgentError;
  /** What each shell command printed, where the agent runs them in a sandbox of its own. */
  printed?: string[];
  cost?: number;
  usage?: Usage;
  /** The models that really answered, and the effort that they were asked for, where the agent says so. */
  models?: string[];
  effort?: string;
  /** When a rate limit ends, in milliseconds since 1970. */
  resetsAt?: number;
}

export const Amount = z.number().nonnegative();

/** The line as JSON of this shape, or undefined. Agents print warnings and other events between. */
export function eventIn<T>(line: string, shape: z.ZodType<T>): T | undefined {
  if (!line.startsWith('{')) return undefined;
  try {
    return shape.safeParse(JSON.parse(line)).data;
  } catch {
    return undefined;
  }
}

/** Those of the settings that have one of these names. */
export const pick = (settings: Record<string, unknown>, names: RegExp): Record<string, unknown> =>
  Object.fromEntries(Object.entries(settings).filter(([name]) => names.test(name)));

/** The "host:port" of every base URL in these settings, however deep. */
export const baseHostsIn = (settings: unknown): string[] =>
  [...JSON.stringify(settings).matchAll(/base_?url":"(https?):\/\/(?:[^"/@]*@)?([^"/?]+)/gi)].map(
    ([, scheme, host = '']) => (/:\d+$/.test(host) ? host : `${host}:${scheme === 'https' ? '443' : '80'}`),
  );

export const Settings = z.record(z.string(), z.unknown()).catch({});

export function totalOf(usages: Usage[]): Usage {
  const sum = (key: keyof Usage) => usages.reduce((total, usage) => total + usage[key], 0);
  return {
    input: sum('input'),
    cacheRead: sum('cacheRead'),
    cacheWrite: sum('cacheWrite'),
    output: sum('output'),
  };
}
