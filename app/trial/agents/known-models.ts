// Holds a plan's models and efforts against those that the installed agent knows.
import { listOf } from '../../core/base';
import { likelyModels } from '../../core/names';

export interface KnownModel {
  id: string;
  efforts: string[];
  /** A short name, such as "sonnet", that stands for this model until the agent's next release. */
  alias?: string;
}

interface Choice {
  model: string;
  effort: string | null;
}

const MOST_SUGGESTED = 4;
const either = (choices: string[]) => listOf(choices, Infinity, 'or');

export function nearModels(model: string, known: KnownModel[]): string[] {
  const ids = [...new Set(known.map(({ id }) => id))];
  const meant = known.find(({ alias }) => alias === model);
  return meant ? [meant.id] : likelyModels(model, ids, MOST_SUGGESTED);
}

/** Why the agent would not run this choice as it is written, or null if it would. */
export function choiceProblem(
  agentName: string,
  { model, effort }: Choice,
  known: KnownModel[],
): { problem: string; remedy: string } | null {
  const found = known.find(({ id }) => id === model);
  if (!found) {
    const near = nearModels(model, known);
    const some = known.slice(0, MOST_SUGGESTED).map(({ id }) => id);
    return {
      problem: known.some(({ alias }) => alias === model)
        ? `“${model}” stands for another model from one release of ${agentName} to the next.`
        : `${agentName} knows no model “${model}”.`,
      remedy: near.length > 0 ? `Did you mean ${either(near)}?` : `Use one such as ${either(some)}.`,
    };
  }
  if (effort === null || found.efforts.includes(effort)) return null;
  return {
    problem: `${agentName} has no effort “${effort}” for ${model}.`,
    remedy: found.efforts.length > 0 ? `Use ${either(found.efforts)}.` : 'Give this model no effort.',
  };
}

/** An id without what providers add to it: their own name, a region, a snapshot's date or a context size. */
const bare = (id: string) =>
  id
    .toLowerCase()
    .replace(/^.*\/|^(?:\w+\.)?anthropic\./, '')
    .replace(/(?:-latest|[-@]\d{4}-?\d\d-?\d\d)?(?:-v\d:\d|(?<=^claude.*)-v\d)?(?:\[\w+\])?$/, '')
    .replaceAll('.', '-');

/** How what an attempt used differs from what was locked, or undefined if it does not. */
export function departureFrom(
  locked: Choice,
  used: { models?: string[]; effort?: string },
): string | undefined {
  const others = used.models?.filter((model) => bare(model) !== bare(locked.model)) ?? [];
  if (others.length > 0)
    return `ran as ${listOf(others.map((id) => id.replace(/^.*\//, '')))}, not as locked`;
  const isOther = locked.effort !== null && used.effort !== undefined && used.effort !== locked.effort;
  return isOther ? `ran at ${String(used.effort)} effort, not as locked` : undefined;
}
