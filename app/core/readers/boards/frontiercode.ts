import { InputError, isFields } from '../../base';
import { costPerTask, draftRow, type Format } from '../draft/draft';
import { namedValuesOf } from '../draft/nested';
import { RUBRIC } from '../draft/notes';
import { tasksInCatalog } from '../draft/options';
import { statedEffort } from './agents/names';

const VERSION_2 = 'frontiercode-2.0';

/** Cognition's own file: `data[model][effort][subset]`. Only the size of the main subset tells its version. */
export const readFrontierCode: Format = ({ name: file, data }) => {
  if (!isFields(data) || !isFields(data.data)) return null;
  const results = namedValuesOf(data.data).flatMap(([model, efforts]) =>
    namedValuesOf(efforts).flatMap(([level, subsets]) =>
      isFields(subsets) && isFields(subsets.main) ? [{ model, level, main: subsets.main }] : [],
    ),
  );
  if (!results.some(({ main }) => 'new_score' in main)) return null;
  const harnesses = new Map(namedValuesOf(data.harness));
  const rows = results.map(({ model, level, main: { new_score: score = null, cost } }) => {
    const [effort, harness] = [statedEffort(level), harnesses.get(model)];
    const name = effort ? `${model} (${effort})` : model;
    if (score !== null && !(typeof score === 'number' && score >= 0 && score <= 1))
      throw new InputError({
        file,
        problem: `The score of ${name} is not a fraction of 1, as this board's scores are.`,
        remedy: 'Correct it, or download the file again.',
      });
    return draftRow({
      name,
      model,
      effort,
      harness: typeof harness === 'string' ? harness : null,
      score: score === null ? null : Number((100 * score).toPrecision(13)),
      costPerTask: typeof cost === 'number' ? costPerTask(cost, 1) : null,
    });
  });
  const identity =
    isFields(data.subsets) && data.subsets.main === tasksInCatalog(VERSION_2)
      ? { name: 'FrontierCode 2.0', benchmark: VERSION_2 }
      : { name: 'FrontierCode', ask: [VERSION_2, 'frontiercode'] };
  return [{ ...identity, unit: 'points', rows, notes: [RUBRIC] }];
};
