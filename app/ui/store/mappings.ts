import { ReadOptions } from '../../core/model/read-options';

const keyFor = (signature: string) => `mapping ${signature}`;

/** How to read a header. The benchmark, task count and dates belong to one table, so they are not kept. */
const Mapping = ReadOptions.pick({
  header: true,
  swap: true,
  across: true,
  columns: true,
  unit: true,
  spread: true,
  lowerIsBetter: true,
  decimal: true,
  dayOrder: true,
});

export function rememberMapping(signature: string, options: ReadOptions): void {
  const text = JSON.stringify(Mapping.parse(options));
  if (text === '{}') localStorage.removeItem(keyFor(signature));
  else localStorage.setItem(keyFor(signature), text);
}

export function rememberedMapping(signature: string): ReadOptions | null {
  try {
    return Mapping.parse(JSON.parse(localStorage.getItem(keyFor(signature)) ?? ''));
  } catch {
    return null;
  }
}
