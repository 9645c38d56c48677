import type { Row } from '../../../model/board';
import { tidyName } from '../../draft/finish';

const LEVEL = 'minimal|low|medium|med|high|xhigh';
const IN_BRACKETS = new RegExp(
  ` ?\\((${LEVEL}|max|none|standard|thinking)(?: (?:verbosity/)?(?:reasoning|effort))?\\)$`,
  'i',
);
/** "max" is not listed as an effort, because several models have names that end in it. */
const AT_END = new RegExp(`[ -](${LEVEL})$`, 'i');
/** In these families "medium" is the model's size, not its effort. */
const SIZED = /stral|\bphi/i;

/** "o4-mini (High)" and "o4-mini-high" are the model o4-mini at high effort. */
export function splitEffort(written: string): { model: string; effort: string | null } {
  const name = tidyName(written);
  const found = IN_BRACKETS.exec(name) ?? (SIZED.test(name) ? null : AT_END.exec(name));
  const effort = found?.[1]?.toLowerCase() ?? null;
  return { model: name.slice(0, found?.index), effort: effort === 'med' ? 'medium' : effort };
}

const VERSION = /[ -]?\(?(v\d[\d.]*)\)?$/i;

/** "Harness + Model (High)", "Harness (Model)" or "Harness (v2)". A name in one piece is a harness. */
export function splitSystem(written: string): Pick<Row, 'model' | 'effort' | 'harness' | 'harnessSetting'> {
  const name = tidyName(written);
  const bracketed = name.includes(' + ') ? null : /^([^(]+) \((?!v\d)(.+)\)$/i.exec(name);
  const [first = name, ...rest] = bracketed ? bracketed.slice(1) : name.split(' + ');
  const isAgent = (part: string) => /agent$/i.test(part);
  const harness = [first, ...rest.filter(isAgent)].join(' + ');
  const models = rest.filter((part) => !isAgent(part)).map(splitEffort);
  const version = VERSION.exec(harness);
  return {
    harness: harness.slice(0, version?.index) || harness,
    harnessSetting: version?.[1] ?? null,
    model: models.map(({ model }) => model).join(' + ') || null,
    effort: models.flatMap(({ effort }) => effort ?? []).join(' + ') || null,
  };
}

/** Some boards print "none" where a run set no effort, which does not mean that the model did not think. */
export const statedEffort = (written: string | null | undefined): string | null =>
  written && !/^none$/i.test(written) ? written : null;
