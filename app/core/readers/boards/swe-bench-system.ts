import type { Row } from '../../model/board';
import { MINI, withoutMini } from './swe-bench-mini';

type System = Pick<Row, 'model' | 'harness' | 'harnessSetting' | 'effort'>;

const MODEL =
  /claude|gpt|gemini|qwen|kimi|deepseek|llama|[dm][ei][sv]s?tral|doubao|glm|grok|minimax|\bo[134](?![a-z\d])|\d+b\b/i;
const JOINT = / [+x-] |_(?=claude|gpt|gemini)/;
const BRACKETS = /\(([^()]*)\)/g;
const VERSION = /[ -](v\d[\d.]*|\d+\.[\d.]+|\d{8})$/;

const effortIn = (name: string): string | null =>
  /[ (](minimal|low|medium|high|xhigh)(?= reasoning|\)| \(|$)/i.exec(name)?.[1]?.toLowerCase() ?? null;

/** Some tags are the address of the model's page. */
const modelOfTag = (tag: string): string => tag.replace(/^https?:\/\/.*\/(?=.)/, '');

/** "AutoCodeRover-v2.1 (Claude 3.5)" is the harness AutoCodeRover, its setting v2.1, and a model. */
function splitName(name: string, tags: string[]): { harness: string; settings: string[]; models: string[] } {
  const family = (text: string) => /[a-z]{3,}/.exec(text.toLowerCase())?.[0];
  const isModel = (part: string) =>
    MODEL.test(part) || (/\d/.test(part) && tags.some((tag) => family(tag) && family(tag) === family(part)));
  // A "+" or other separator inside brackets does not divide the harness from its model.
  const cut = name.replace(BRACKETS, (inside) => '_'.repeat(inside.length)).search(JOINT);
  const head = cut < 0 ? name : name.slice(0, cut);
  const joined = cut < 0 ? [] : name.slice(cut).split(JOINT).slice(1);
  const bare = head.replace(BRACKETS, ' ').replace(/\s+/g, ' ').trim();
  const version = MODEL.test(bare) ? null : VERSION.exec(bare);
  const parts = [version?.[1], ...Array.from(head.matchAll(BRACKETS), (match) => match[1])]
    .concat(joined.flatMap((part) => (MODEL.test(part.replace(BRACKETS, '')) ? part : part.split(/[()]/))))
    .flatMap((part) => (part?.trim() ? [part.trim()] : []));
  return {
    harness: bare.slice(0, version?.index) || name,
    settings: parts.filter((part) => !isModel(part)),
    models: parts.filter(isModel),
  };
}

const SNAPSHOT_DATE = /20\d\d-?\d\d-?\d\d/;

/**
 * What ran, from a row's name and model tags. `mini` is given for rows known to come from mini-SWE-agent.
 * `shown` is the publisher's own name for the model, which newer editions of the file give.
 */
export function systemOf(
  name: string,
  modelTags: string[],
  mini: { version: string | null } | null,
  shown: string | null = null,
): System {
  const tagged = modelTags.map(modelOfTag).join(' + ') || null;
  if (mini) {
    // A tag with a date names the exact snapshot, which the shown name does not.
    const model = (SNAPSHOT_DATE.test(tagged ?? '') ? tagged : shown) ?? tagged ?? withoutMini(name);
    return { model, harness: MINI, harnessSetting: mini.version, effort: effortIn(name) };
  }
  const { harness, settings, models } = splitName(name, modelTags.map(modelOfTag));
  // The name is preferred to a single tag, which often gives only the model that a tuned one came from.
  const model = modelTags.length > 1 ? tagged : models.join(' + ') || tagged;
  return {
    model: model ?? (/^(multiple|undisclosed)$/i.test(shown ?? '') ? null : shown),
    harness,
    harnessSetting: settings.join(', ') || null,
    effort: effortIn(models.join(' ')),
  };
}
