// The models on the boards that the app ships, whether or not a report holds those boards.
import { memoizeByText } from '../../base';
import { indexModels, type ModelIndex, NO_LINEUP } from '../../names';
import library from '../../../../assets/library/index.json' with { type: 'json' };
import prices from '../../../../assets/library/prices.json' with { type: 'json' };

let index: ModelIndex | undefined;
const libraryIndex = () =>
  (index ??= indexModels(
    library.boards.flatMap(({ models }) => models),
    [],
    NO_LINEUP,
  ));

export const shippedModels = (): string[] => libraryIndex().models.map(({ label }) => label);

/** The names of the library's boards that have this model, under any spelling. */
export const libraryBoardsWith = memoizeByText((model): string[] => {
  const spellings = libraryIndex().find(model)?.names ?? [];
  return library.boards
    .filter(({ models }) => models.some((name) => spellings.includes(name)))
    .map(({ name }) => name);
});

let priced: ModelIndex | undefined;

/** Whether the list prices that ship have this model, under any spelling. */
export const hasShippedPrice = memoizeByText(
  (model) => (priced ??= indexModels(Object.values(prices.names), [], NO_LINEUP)).find(model) !== null,
);
