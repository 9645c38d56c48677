import { posix } from 'node:path';
import { quote } from 'shell-quote';
import type { RepositoryCommands } from '../../../../app/trial/agents/run-config';

export type Commands = Omit<RepositoryCommands, 'repository'>;

/** A repository's files, seen from the folder that holds a manifest. */
export interface Project {
  /** With its closing slash, or "" for the top. */
  folder: string;
  /** Every path in the repository. */
  paths: ReadonlySet<string>;
  /** A file's text by its path from the top; empty if there is none. */
  read: (path: string) => Promise<string>;
  isInstalled: (program: string) => boolean;
}

/** One language's tools. */
export interface Stack {
  manifests: string[];
  /** The lock files that decide how it installs. Of several in one commit, the first counts. */
  locks?: string[];
  /** The paths of its code. */
  code: RegExp;
  guess: (project: Project) => Commands | Promise<Commands>;
}

/** Folders whose code and manifests are not the project's own. */
export const NOT_OWN = /(?:^|\/)(?:node_modules|vendor|third_party|examples?|docs?|fixtures|testdata)\//;

/** A folder and those above it, nearest first. */
export const upFrom = (folder: string): string[] =>
  folder === '' ? [''] : [folder, ...upFrom(folder.replace(/[^/]+\/$/, ''))];

/** The nearest folder, from the project's upwards, that has one of these files. */
export const nearest = ({ folder, paths }: Pick<Project, 'folder' | 'paths'>, ...names: string[]) =>
  upFrom(folder).find((each) => names.some((name) => paths.has(each + name)));

/** A path as one word of a command, which no program takes for an option. */
export const word = (path: string): string =>
  quote([posix.join('.', path).replace(/^-/, './-').replace(/\/$/, '')]);

export const within = (folder: string, command: string): string =>
  folder === '' ? command : `cd ${word(folder)} && ${command}`;

/** Runs the task's tests from a subfolder. Their paths start at the top, so they are made absolute first. */
export const testsWithin = (folder: string, command: string): string =>
  folder === ''
    ? `${command} {tests}`
    : `set --; for f in {tests}; do set -- "$@" "$PWD/$f"; done; ${within(folder, command)} "$@"`;
