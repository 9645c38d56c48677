import { formatShare, listNames } from '../../core/base';
import { UNKNOWN_BENCHMARK } from '../../core/catalog';
import { languagesIn, mixesOf } from '../../core/method/rule/mixes';
import type { Profile, WorkShape } from '../../core/profile';
import { wordMixes } from '../../core/words/board';
import { scanInBrief, workHeadline } from '../../core/words/work';
import { blocks, type Section, text } from './blocks';

export function workSection({ scans, intent }: Profile, work: WorkShape | null): Section {
  if (!work) {
    return {
      topic: 'Our work',
      title: 'Not described',
      blocks: [text('So we cannot say whether any board’s tasks are like ours.')],
    };
  }
  const { languages, sizes, withTests, conventions } = work;
  const facts = [
    withTests !== null && `${formatShare(withTests)} of our changes come with tests.`,
    conventions?.length && `They must also satisfy ${listNames(conventions)}.`,
    intent.harness && `We use ${intent.harness}.`,
  ].filter(Boolean);
  const languageLines = languagesIn(languages ?? {}).map((label) => ({
    label,
    yours: languages?.[label] ?? 0,
    board: null,
  }));
  return {
    topic: `Our work · ${work.name}`,
    title: workHeadline(work),
    blocks: blocks(
      facts.length > 0 && text(facts.join(' ')),
      languages && { type: 'mix', heading: 'Language', lines: languageLines },
      sizes && {
        type: 'mix',
        heading: 'Changed lines',
        lines: wordMixes(mixesOf(UNKNOWN_BENCHMARK, work)).sizes,
      },
      ...work.notes.map((note) => text(note)),
      scans.length > 0 &&
        text(`Read from ${scans.map((scan) => `${scan.name} (${scanInBrief(scan)})`).join('; ')}.`, 'muted'),
    ),
  };
}
