import { type Fields, InputError, isFields } from '../../base';
import type { ListedPrice, PriceList } from '../../model/price-list';
import { PER_MILLION, type Surcharge } from '../../model/prices';
import { parseFile, type SourceFile, unpack } from '../../tables';
import { isDollars } from '../draft/currency';
import { fieldAt } from '../draft/nested';

/** Dollars per million. Above this, a seller has given its price in another unit. */
const DEAREST = 2000;

/** LiteLLM's providers that sell their own models only. */
const MAKERS = new Set(
  `ai21 amazon_nova anthropic codestral cohere_chat deepseek gemini inception meta meta_llama minimax mistral
  moonshot openai vertex_ai-language-models xai zai`.split(/\s+/),
);

/** The tokens that a price is for, by the `unit` and `currency` nearest to it; NaN unless it is dollars for tokens. */
function tokensPriced(...around: unknown[]): number {
  const stated = (pattern: RegExp) =>
    around
      .filter(isFields)
      .flatMap((fields) => Object.entries(fields))
      .flatMap(([field, value]) =>
        pattern.test(field) && (typeof value === 'string' || typeof value === 'number')
          ? wordOf(String(value))
          : [],
      )
      .find(Boolean);
  if (!isDollars(stated(/^(pric(e|ing)_)?currency$/i) ?? 'usd')) return NaN;
  const unit = (stated(/^((pric(e|ing)|cost)_)?units?$/i) ?? '').replace(
    /usd|dollars?|per|tok(ens?)?|[\s$_/,-]/g,
    '',
  );
  const [, count, size] = /^(\d*)(k|thousand|m|million|)$/.exec(unit) ?? [];
  if (size === undefined) return NaN;
  return Number(count === '' ? 1 : count) * (size === '' ? 1 : size.startsWith('m') ? PER_MILLION : 1000);
}

/** Zero and -1 stand for unknown, not free. */
function perMillion(price: unknown, tokens: number): number | null {
  const dollars = typeof price === 'number' || typeof price === 'string' ? Number(price) : NaN;
  const rate = Number(((dollars * PER_MILLION) / tokens).toPrecision(10));
  return rate > 0 && rate <= DEAREST ? rate : null;
}

function listed(
  key: string,
  byMaker: boolean,
  tiered: boolean,
  tokens: number,
  prices: unknown[],
): ListedPrice {
  const [input, output, thinking, read, write] = prices.map((price) => perMillion(price, tokens));
  const surcharges: Surcharge[] = tiered ? ['long prompts'] : [];
  if (thinking && output && thinking > output) surcharges.push('thinking tokens');
  const model = key.slice(key.lastIndexOf('/') + 1);
  const rates = input && output ? { input, output } : null;
  return { key, model, byMaker, rates, cache: read ? [read, write ?? 0] : undefined, surcharges };
}

/** A moving alias (~), a fine-tune, or a variant such as :free is not the model at its usual price. */
const isOrdinary = ({ key }: ListedPrice): boolean => !/(^|\/)(~|ft:)|:[a-z]+$/i.test(key);

const wordOf = (value: unknown): string =>
  typeof value === 'string' ? value.normalize('NFKC').trim().toLowerCase() : '';

function fromLiteLlm(key: string, model: Fields, list: unknown): ListedPrice[] {
  const [provider, mode] = [wordOf(model.litellm_provider), wordOf(model.mode ?? 'chat')];
  if (key === 'sample_spec' || (mode !== 'chat' && mode !== 'responses')) return [];
  // Alibaba sells others' models beside its own.
  const byMaker = provider === 'dashscope' ? /\/qw/i.test(key) : MAKERS.has(provider);
  const tiered = Object.keys(model).some((field) => /^tiered_pricing$|_per_token_above_/.test(field));
  return [
    listed(key, byMaker, tiered, tokensPriced(model, list), [
      model.input_cost_per_token,
      model.output_cost_per_token,
      model.output_cost_per_reasoning_token,
      model.cache_read_input_token_cost,
      model.cache_creation_input_token_cost,
    ]),
  ];
}

function fromOpenRouter(id: string, pricing: Fields, tokens: number): ListedPrice {
  const tiered = Array.isArray(pricing.overrides) && pricing.overrides.length > 0;
  const fields = ['prompt', 'completion', 'internal_reasoning', 'input_cache_read', 'input_cache_write'];
  const prices = fields.map((field) => pricing[field]);
  return listed(id, false, tiered, tokens, prices);
}

function listIn(data: unknown): PriceList | null {
  const entries = Object.entries(isFields(data) ? data : {});
  // Each model looks here for a unit and a currency, so the thousands of other models are left out.
  const listFields = Object.fromEntries(entries.filter(([, value]) => !isFields(value)));
  const keyed = entries.flatMap(([key, model]) =>
    isFields(model) && 'litellm_provider' in model ? [{ key, model }] : [],
  );
  if (keyed.length > 0)
    return {
      name: 'LiteLLM',
      prices: keyed.flatMap(({ key, model }) => fromLiteLlm(key, model, listFields)),
    };
  const models = isFields(data) ? data.data : data;
  const prices = (Array.isArray(models) ? models : []).flatMap((model: unknown) =>
    isFields(model) && typeof model.id === 'string' && isFields(model.pricing) && 'prompt' in model.pricing
      ? [
          fromOpenRouter(
            model.id,
            model.pricing,
            tokensPriced(model.pricing, model, data, fieldAt(data, 'meta')),
          ),
        ]
      : [],
  );
  return prices.length > 0 ? { name: 'OpenRouter', prices } : null;
}

export async function readPriceList(given: SourceFile[], name: string): Promise<PriceList> {
  const [file, second] = await unpack(given);
  const list = file && !second ? listIn((await parseFile(file)).data) : null;
  if (!list) {
    throw new InputError({
      file: name,
      problem: 'This is not a LiteLLM or OpenRouter price list.',
      remedy:
        'Choose LiteLLM’s model_prices_and_context_window.json or OpenRouter’s list of models, or type the prices on the Cost screen.',
    });
  }
  const prices = list.prices.filter(isOrdinary);
  if (!prices.some(({ rates }) => rates)) {
    throw new InputError({
      file: name,
      problem: `This ${list.name} list gives no chat model both an input and an output price in dollars per token.`,
      remedy: 'Download the list again. Zero, -1 and prices in another currency or unit are read as unknown.',
    });
  }
  return { name: list.name, prices };
}
