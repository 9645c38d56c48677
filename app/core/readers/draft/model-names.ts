import type { Row } from '../../model/board';
import type { DraftRow } from './draft';

const LEVEL = 'minimal|low|medium|high|xhigh|max';
const BRACKET = /\s*\(([^()]*)\)/g;
const HARNESS = /harness$/i;
const SETTING = new RegExp(`=|thinking|reasoning|^(${LEVEL})( effort)?$`, 'i');
const STATED_LEVEL = new RegExp(`(?:^|[ =-])(${LEVEL})(?=$|[ ,])`, 'i');
const SLUG_LEVEL = new RegExp(`[-_](${LEVEL})(?=$|[-_])`, 'gi');

/** In Qwen Max, Codex Max and Mistral Medium the word is part of the model's name. */
function isEffort(level: string, model: string): boolean {
  if (level === 'max') return /max-effort|^(claude|gpt|kimi|glm|deepseek)(?!.*codex-max)/i.test(model);
  return level !== 'medium' || !/stral|phi-|gpt-?2\b/i.test(model);
}

function effortOf(model: string, settings: string): string | null {
  const inSlug = Array.from(model.matchAll(SLUG_LEVEL), ([, level = '']) => level.toLowerCase());
  const level =
    STATED_LEVEL.exec(settings)?.[1]?.toLowerCase() ?? inSlug.findLast((word) => isEffort(word, model));
  const text = `${model} ${settings}`;
  const budget = /(?:thinking-|high-|reasoning=)(\d+k?)\b(?<!-\d{4,})/i.exec(text)?.[1];
  const stated = [level, budget && `${budget} thinking tokens`].filter(Boolean).join(', ');
  return stated || (/\bnon?-(thinking|reasoning)/i.test(text) ? 'no thinking' : null);
}

/** "gpt-5-high (codex-harness)" and "Claude Opus 5 (Max)" each hold a model and how it was run. */
export function partsOfName(name: string): Pick<Row, 'model' | 'harness' | 'effort'> {
  const brackets = Array.from(name.matchAll(BRACKET), ([, inside = '']) => inside.trim());
  const isAside = (inside: string) => HARNESS.test(inside) || SETTING.test(inside);
  const model = name
    .replace(BRACKET, (whole, inside: string) => (isAside(inside.trim()) ? '' : whole))
    .trim();
  return {
    model: model || name,
    harness: brackets.find((inside) => HARNESS.test(inside)) ?? null,
    effort: effortOf(model, brackets.filter((inside) => SETTING.test(inside)).join(' ')),
  };
}

const FAMILY =
  '(?:claude[ -])?(?:opus|sonnet|haiku|fable)\\b|(?:claude|gpt|gemini|grok|llama|qwen|glm|kimi|deepseek|minimax)[ -]?[a-z]?\\d|gpt-oss|o[134]\\b|(?:dev|code|mi)stral';
const AGENT_AND_MODEL = new RegExp(`^(.*?)(?:^| \\+ | with | w/ | ?(\\()| )((?:${FAMILY}).*)$`, 'i');
const MAKER = /^(openai|anthropic|google|meta|xai|alibaba|moonshot|mistral)?$/i;

/** For a column of agents with no column of models: "Bot + Alder 2", "Bot gpt-5" and "Bot (o3)" name both. */
export function partsOfAgent(name: string): Partial<Pick<Row, 'model' | 'harness'>> {
  const [, harness = '', bracket, model] = AGENT_AND_MODEL.exec(name) ?? /^(.+?) \+ ()(.+)$/.exec(name) ?? [];
  if (model === undefined) return {};
  if (MAKER.test(harness)) return { model: name, harness: null };
  return { harness, model: bracket ? model.replace(/\)$/, '') : model };
}

/** For boards that give nothing but a name. What a column of its own states is kept. */
export function splitName({ row }: DraftRow): void {
  if (row.model === null) return;
  const { model, harness, effort } = partsOfName(row.model);
  Object.assign(row, { model, harness: row.harness ?? harness, effort: row.effort ?? effort });
}
