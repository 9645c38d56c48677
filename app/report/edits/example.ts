import example from '../../../assets/example.json';
// As text, these cost nothing until the example is opened.
import deepSwe from '../../../assets/library/boards/deepswe.json?raw';
import openHands from '../../../assets/library/boards/openhands-index-swe-bench.json?raw';
import terminalBench from '../../../assets/library/boards/terminal-bench-4.1.json?raw';
import type { Profile } from '../../core/profile';
import { readShippedBoard } from '../file/library';
import { newReport, type Report } from '../model/report';
import { addFromLibrary } from './library';
import { nameModels, setModelInUse } from './lineup';
import { setMonthlySpend } from './money';

/** The profile of a public repository, and three of the library's boards. Tests check their form, so a launch need not. */
export const exampleEvidence = (asOf: string): Report =>
  addFromLibrary(
    { ...newReport(asOf), profile: example.profile as unknown as Profile },
    [openHands, deepSwe, terminalBench].map(readShippedBoard),
  );

/** The example's evidence, with a team's options filled in. */
export function exampleReport(asOf: string): Report {
  const named = nameModels(exampleEvidence(asOf), ['Claude Fable 5', 'GPT-5.5', 'Claude Sonnet 4.6']);
  return setMonthlySpend(setModelInUse(named, 'Claude Opus 4.8 (high)'), 10_000);
}
