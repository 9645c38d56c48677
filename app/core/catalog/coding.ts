import { type Benchmark, valueOf } from './model';

/** Well-known tests of general knowledge, which a vendor's table lists beside the coding ones. */
const GENERAL_KNOWLEDGE =
  /\b(?:GPQA|MM+LU|MMMU|AIME|HMMT|MATH|GSM8K|HLE|Humanity.s Last Exam|ARC-AGI|SimpleQA|GAIA|BrowseComp|IFEval)\b/i;

const CODING =
  /\b(?:swe|cod(?:e(?![rx]\b)|ing)|webdev|kotlin|cursorbench|openhands|programming|software|terminal|aider|mbpp|multipl|sql|python|java|(?:java|type)script|rust)|deepswe|human.?eval|code(?:bench|forces|eval)|scicode|crux|ojbench/i;
const OTHER_FIELD =
  /\b(?:general|knowledge|reasoning|maths?|mathematics|science|vision|multimodal|multilingual|safety|chinese|english|writing|long.context|instruction.following|hellaswag|winogrande|triviaqa|bbh|drop)\b/i;

/** What a heading or a benchmark's name says that its results are about; null where it does not say. */
export function subjectOf(name: string): 'coding' | 'other' | null {
  const words = name.replaceAll('_', ' ');
  if (CODING.test(words)) return 'coding';
  return GENERAL_KNOWLEDGE.test(words.replace(/(?<=AIME)\d+/i, '')) || OTHER_FIELD.test(words)
    ? 'other'
    : null;
}

/** Chat, general knowledge, usage and blended indexes say nothing of coding. A board of unknown kind may. */
export function mayMeasureCoding(facts: Benchmark, boardName: string): boolean {
  const [instrument, kinds] = [valueOf(facts.instrument), valueOf(facts.kinds)];
  if (instrument === 'usage' || instrument === 'blend') return false;
  return kinds ? kinds.some((kind) => kind !== 'chat') : !GENERAL_KNOWLEDGE.test(boardName);
}
