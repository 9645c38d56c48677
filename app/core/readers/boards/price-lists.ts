import { InputError, isFields } from '../../base';
import type { Format } from '../draft/draft';
import { fieldAt, listAt, namedValuesOf } from '../draft/nested';

const isLiteLlm = (data: unknown): boolean =>
  namedValuesOf(data).some(([, model]) => isFields(model) && 'litellm_provider' in model);

const isOpenRouter = (data: unknown): boolean =>
  (Array.isArray(data) ? data : listAt(data, 'data')).some(
    (model) =>
      fieldAt(model, 'pricing', 'prompt') !== undefined && fieldAt(model, 'context_length') !== undefined,
  );

export class PriceListError extends InputError {}

/** Both lists are full of figures beside models' names, which could pass for scores. */
export const refusePriceLists: Format = ({ name, data }) => {
  const publisher = isLiteLlm(data) ? 'LiteLLM' : isOpenRouter(data) ? 'OpenRouter' : null;
  if (!publisher) return null;
  throw new PriceListError({
    file: name,
    problem: `This is a price list, not a board: it gives ${publisher}'s prices for each model.`,
    remedy: 'Use it on the Cost screen, or with analyze --prices.',
  });
};
