// Records that each hold many results: a model's benchmarks or tasks, or a benchmark's models.
import { type Fields, isFields, isList, LIMITS } from '../../base';
import { GRADE_ROLES, type Role, roleOfTitle } from '../columns/roles';
import { seemsBenchmark } from '../draft/benchmark-names';
import { describesModel } from './cells';

const NAMES = ['name', 'title', 'display_name', 'id'];
const FLAGS = /capabilit|feature|support|flag|setting|config|option|meta|tags/i;

const hasRole = (record: Fields, ...roles: Role[]): boolean =>
  Object.entries(record).some(
    ([field, value]) =>
      (value === null || typeof value !== 'object') && roles.some((role) => role === roleOfTitle(field)),
  );

const hasVerdict = (record: Fields): boolean =>
  Object.entries(record).some(
    ([field, value]) =>
      /^(true|false|pass(ed)?|fail(ed)?)$/i.test(
        typeof value === 'boolean' || typeof value === 'string' ? String(value) : '',
      ) && hasRole({ [field]: value }, ...GRADE_ROLES),
  );

const namesBenchmark = (record: Fields): boolean =>
  NAMES.map((key) => record[key]).some((text) => typeof text === 'string' && seemsBenchmark(text));

function withValueAsScore(record: Fields): Fields {
  const { value, ...rest } = record;
  return value !== undefined && namesBenchmark(record) && !hasRole(record, ...GRADE_ROLES)
    ? { ...rest, score: value }
    : record;
}

/** A list of results, or a map of passes and failures by task, as records. Null for anything else. */
function resultsIn(field: string, value: unknown): Fields[] | null {
  if (isList(value)) {
    const records = value.every(isFields) ? value.map(withValueAsScore) : [];
    return records.some((inner) => hasRole(inner, ...GRADE_ROLES)) ? records : null;
  }
  if (!isFields(value) || FLAGS.test(field)) return null;
  const entries = Object.entries(value);
  const [first] = entries;
  if (!first || entries.length < 2 || roleOfTitle(first[0]) || describesModel(first[0])) return null;
  if (entries.every(([, inner]) => typeof inner === 'boolean'))
    return entries.map(([task, resolved]) => ({ task, resolved }));
  return isFields(first[1]) && hasVerdict(first[1])
    ? entries.map(([task, inner]) => ({ task, ...(isFields(inner) && inner) }))
    : null;
}

function renamed(record: Fields, title: string): Fields {
  const own = hasRole(record, 'board', 'task') ? undefined : NAMES.find((key) => key in record);
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key === own ? title : key, value]));
}

/** A record for each inner result. Null where the records have scores of their own. `label` is their list's field. */
export function withInnerResults(records: unknown, label: string): Fields[] | null {
  if (!isList(records) || !records.every(isFields)) return null;
  const start = records.slice(0, 50);
  if (start.some((record) => hasRole(record, ...GRADE_ROLES))) return null;
  const [field, other] = new Set(
    start.flatMap((record) => Object.keys(record).filter((key) => resultsIn(key, record[key]))),
  );
  if (field === undefined || other !== undefined) return null;
  const listsBoards = /(board|benchmark|dataset|split)s$/i.test(label);
  const all = records.flatMap(({ [field]: results, ...outer }) => {
    const inners = resultsIn(field, results) ?? [{}];
    if (
      !hasRole(outer, 'model') &&
      (listsBoards || namesBenchmark(outer) || inners.some((inner) => hasRole(inner, 'model')))
    )
      return inners.map((inner) => ({
        ...renamed(outer, inners.some(hasVerdict) && !listsBoards ? 'task' : 'benchmark'),
        ...inner,
      }));
    const areTasks =
      /task|problem|instance|case/i.test(field) ||
      inners.some((inner) => hasVerdict(inner) && !namesBenchmark(inner));
    return inners.map((inner) => ({ ...outer, ...renamed(inner, areTasks ? 'task' : 'benchmark') }));
  });
  return all.length > LIMITS.records ? null : all;
}
