import example from '../../../assets/example.json';
// As text, these cost nothing until the example is opened.
import ramp from '../../../assets/library/boards/ramp-swe-bench-v2-agents.json?raw';
import vals from '../../../assets/library/boards/terminal-bench-4.0-vals.json?raw';
import terminalBench from '../../../assets/library/boards/terminal-bench-4.1.json?raw';
import type { Profile } from '../../core/profile';
import { readShippedBoard } from '../file/library';
import { newReport, type Report } from '../model/report';
import { addFromLibrary } from './library';
import { nameModels, setModelInUse } from './lineup';
import { setFixedSpend, setMonthlySpend } from './money';

/** The profile of a public repository, and three of the library's boards. Tests check their form, so a launch need not. */
export const exampleEvidence = (asOf: string): Report =>
  addFromLibrary(
    { ...newReport(asOf), profile: example.profile as unknown as Profile },
    [ramp, terminalBench, vals].map(readShippedBoard),
  );

/** The example's evidence, with a team's options filled in. */
export function exampleReport(asOf: string): Report {
  const named = nameModels(exampleEvidence(asOf), ['GPT-6.2 Sol', 'Gemini 4 Carbon', 'Claude Sonnet 5.5']);
  return setFixedSpend(setMonthlySpend(setModelInUse(named, 'Claude Opus 5.5'), 40_000), 10_000);
}
