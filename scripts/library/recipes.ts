// What the library holds, and the publishers' files from which it is read.

/** When these files were gathered. Move it on with them: it decides whether a user's own update is the newer. */
export const READ_AT = '2026-12-25T00:00:00.000Z';

/** Results by task ship only under one of these. */
export const OPEN_LICENCES = ['MIT', 'Apache-2.0', 'CC BY 4.0'];
const NO_TERMS = 'none stated';

/** Models that a transcription spells otherwise than the other boards. The list prices give each both names. */
export const USUAL_SPELLINGS = new Map([
  ['Muse Wonder 1', 'Muse Wonder'],
  ['Muse Ember 1', 'Muse Ember'],
]);

export interface Edition {
  /** A file or a folder, inside the data folder. */
  path: string;
  /** Where it came from, as a reader is told. */
  source: string;
  /** The day of the figures, where the file gives none. */
  date?: string;
  /** For figures with no date: the earliest that they can be of, by their newest model's release. */
  notBefore?: string;
  /** The effort of every row, where the file leaves it out. */
  effort?: string;
  /** The file does not say which benchmark it is. */
  unnamed?: true;
  note?: string;
  secondHand?: true;
}

export interface Recipe extends Edition {
  /** The catalog's id, which is also the board's id in the library. */
  benchmark: string;
  /** Where the catalog's name says more than the library needs. */
  name?: string;
  credit: string;
  licence: string;
  /** Rows that the publisher listed later, which join the board. */
  addedRows?: Edition;
  /** Oldest first. */
  earlier?: Edition[];
}

export const RECIPES: Recipe[] = [
  ...['swe-bench', 'multimodal', 'swt-bench', 'commit0', 'gaia'].map((part) => ({
    benchmark: `openhands-index-${part}`,
    credit: 'OpenHands',
    licence: 'MIT',
    path: 'current/openhands-index',
    source: 'OpenHands/openhands-index-results@3015ac6',
  })),
  {
    benchmark: 'deepswe',
    credit: 'Datacurve',
    licence: NO_TERMS,
    path: 'current/deepswe/2026-08-20/leaderboard-live.json',
    source: 'deepswe.datacurve.ai, leaderboard-live.json of 20 August 2026',
    addedRows: {
      path: 'current/deepswe/deepswe-rows-added-by-2026-09-22.csv',
      source: 'rows transcribed from a third party’s table',
      secondHand: true,
    },
    earlier: [
      {
        path: 'current/deepswe/2026-07-02/leaderboard-live.json',
        source: 'leaderboard-live.json, as copied by pricci1/deepswe-changelog@dbfa469',
        date: '2026-07-02',
        secondHand: true,
      },
    ],
  },
  {
    benchmark: 'terminal-bench-4.1',
    credit: 'Terminal-Bench',
    licence: NO_TERMS,
    path: 'current/terminal-bench/terminal-bench-4.1-2026-11-19.csv',
    source: 'a transcription of a third party’s table',
    secondHand: true,
  },
  {
    benchmark: 'ramp-swe-bench-v2-agents',
    name: 'Ramp SWE-Bench v2',
    credit: 'Ramp',
    licence: NO_TERMS,
    path: 'current/ramp-v2-2026-11.csv',
    source: 'a transcription of a third party’s table, git-aarvin/mei@5c9fcd2',
    date: '2026-11-17',
    effort: 'high',
    unnamed: true,
    note: 'The figures are of 17 November 2026 or later. Seven scores agree with a second reader; the costs have one source.',
    secondHand: true,
  },
  {
    benchmark: 'terminal-bench-4.0-vals',
    credit: 'Vals',
    licence: NO_TERMS,
    path: 'current/terminal-bench/terminal-bench-4.0-vals-2026.csv',
    source: 'a transcription of a third party’s table, git-aarvin/mei@0af7bf1',
    notBefore: '2026-11-09',
    unnamed: true,
    note: 'The run has no date. The library lists it under 9 November 2026, when Claude Fable 5.2 came out, so it is no older.',
    secondHand: true,
  },
  {
    benchmark: 'kotlin-bench',
    credit: 'JetBrains',
    licence: 'Apache-2.0',
    path: 'current/kotlin/leaderboard.yml',
    source: 'JetBrains/kotlin-web-site@72a34b6, leaderboard.yml',
  },
  {
    benchmark: 'bc-bench',
    credit: 'Microsoft',
    licence: 'MIT',
    path: 'current/bc-bench/bug-fix.json',
    source: 'microsoft/BC-Bench@7a509ed, bug-fix.json',
  },
  {
    benchmark: 'livebench-agentic-coding',
    credit: 'LiveBench',
    licence: NO_TERMS,
    path: 'boards/livebench',
    source: 'livebench.ai, the release of 25 June 2026',
  },
  {
    benchmark: 'swe-bench-verified-epoch',
    credit: 'Epoch AI',
    licence: 'CC BY 4.0',
    path: 'boards/epoch/swe_bench_verified.csv',
    source: 'epoch.ai, swe_bench_verified.csv',
  },
  {
    benchmark: 'arena-webdev',
    credit: 'Arena',
    licence: 'CC BY 4.0',
    path: 'boards/arena-hf-webdev/webdev.json',
    source:
      'lmarena-ai/leaderboard-dataset on huggingface.co, as copied by Scarlett9826/arena-ai-leaderboards',
  },
  {
    benchmark: 'arena-agent',
    credit: 'Arena',
    licence: NO_TERMS,
    path: 'boards/arena-site-scrape/agent.json',
    source: 'Arena’s agent page, as copied by aabao325/arena-ai-leaderboards',
    secondHand: true,
  },
  {
    benchmark: 'aider-polyglot',
    credit: 'Aider',
    licence: 'Apache-2.0',
    path: 'boards/aider/polyglot_leaderboard.yml',
    source: 'Aider-AI/aider, polyglot_leaderboard.yml',
  },
];

export const LIST_PRICES = {
  path: 'current/list-prices-2026-12-21.csv',
  date: '2026-12-21',
  name: 'models.dev',
  credit: 'models.dev, as copied by @earendil-works/pi-ai 1.11.0',
  licence: 'MIT',
  /** The listings in which one maker sells another's model. */
  resold: /^(minimax|mistral)\/(deepseek|zai)-/i,
};
