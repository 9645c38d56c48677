import { InputError, listOf } from '../../base';
import type { ReadOptions } from '../../model/read-options';
import { columnAt, quote, type Table, titleKey } from '../../tables';
import { type Columns, type Guess, guessAround, KEY_ROLES, type KeyRole, type Role, ROLES } from './roles';

/** Roles that give the same thing in different ways: choosing one stops the others being guessed. */
const ALTERNATIVES: Role[][][] = [
  [['interval'], ['standardError'], ['low', 'high']],
  [['costPerTask'], ['totalCost'], ['cost']],
  [['score'], ['outcome'], ['solved']],
];

/** The header with a title of its own for every column, by which the user can choose it. */
export function uniqueTitles(header: string[]): string[] {
  const used = new Set<string>();
  return header.map((written, index) => {
    let title = written || `Column ${String(index + 1)}`;
    while (used.has(title)) title = `${title} (column ${String(index + 1)})`;
    used.add(title);
    return title;
  });
}

/** Returns -1 unless exactly one column has the title. Case and punctuation matter only where two titles are alike. */
export function indexOfTitle(table: Table, title: string): number {
  const titles = uniqueTitles(table.header);
  if (titles.includes(title)) return titles.indexOf(title);
  const [keys, key] = [titles.map(titleKey), titleKey(title)];
  return keys.indexOf(key) === keys.lastIndexOf(key) ? keys.indexOf(key) : -1;
}

const isKeyRole = (role: string): role is KeyRole => KEY_ROLES.some((each) => each === role);

function roleNamed(file: string, name: string, roles: (Role | KeyRole)[]): Role | KeyRole {
  const role = roles.find((each) => each.toLowerCase() === name.toLowerCase().replace(/[\s_-]|:.*/gs, ''));
  if (role) return role;
  throw new InputError({
    file,
    problem: `A column cannot have the role ${quote(name)}.`,
    remedy: `The roles are ${listOf(roles)}.`,
  });
}

/** The columns that the user chose, and a guess at the rest. */
export function mapColumns(table: Table, choices: ReadOptions['columns'] = {}, roles = ROLES): Guess {
  const chosen: Columns = {};
  const settled = new Set<Role>();
  const keyRoles = new Map<number, KeyRole>();
  for (const [name, title] of Object.entries(choices)) {
    const role = roleNamed(table.file, name, [...roles, ...KEY_ROLES]);
    if (!isKeyRole(role)) settled.add(role);
    if (title === null) continue;
    const index = indexOfTitle(table, title);
    if (index < 0)
      throw new InputError({
        file: table.file,
        problem: `No single column is called ${quote(title)}.`,
        remedy: `Choose among ${listOf(uniqueTitles(table.header).map(quote), 20)}.`,
      });
    if (isKeyRole(role)) keyRoles.set(index, role);
    else chosen[role] = columnAt(table, index);
  }
  for (const ways of ALTERNATIVES) {
    const others = ways.filter((way) => !way.some((role) => chosen[role]));
    if (others.length < ways.length) for (const role of others.flat()) settled.add(role);
  }
  return guessAround(table, chosen, { settled, keyRoles }, roles);
}
