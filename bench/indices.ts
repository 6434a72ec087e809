import { join } from "node:path";
import type { Indexer } from "../src/indices/index.ts";
import { readRubric } from "../src/rubric/rubric-file.ts";
import { figure, table } from "./markdown.ts";
import { type Bench, type CsvRow, readCsv } from "./tasks.ts";

// The build is what users run, and tsx adds a cost to every closure.
const built = (path: string) => import(new URL(`../dist/${path}.js`, import.meta.url).href);

/** Our index, the oracle's column, and how their definitions differ where that matters. */
type Pair = readonly [ours: string, theirs: string, difference?: string];

const CONTENT = "Our content words leave out *have*, *do*, *someone* and the like, and adverbs not in *-ly*";
const VERBS = "Our tagger takes *have* and *do* for auxiliaries, even as main verbs";
const NOUNS = "Another tagger decides what is a noun; to ours, *someone* and the like are pronouns";
const PRONOUNS = "Ours leaves out *it*, which is among `indefinite_pronoun_words`";
const LISTS = "Our own list of connectives";
const SPACE = "Our space is fitted on the essays at hand, theirs on a general corpus";
const PARSER = "Ours is estimated from parts of speech, theirs from a parse tree";

const TAACO: readonly Pair[] = [
  ["type_token_ratio", "lemma_ttr"],
  ["mattr", "lemma_mattr"],
  ["lexical_density", "lexical_density_tokens", CONTENT],
  ["content_type_token_ratio", "content_ttr"],
  ["function_type_token_ratio", "function_ttr"],
  ["noun_type_token_ratio", "noun_ttr"],
  ["verb_type_token_ratio", "verb_ttr"],
  ["bigram_variety", "bigram_lemma_ttr"],
  ["trigram_variety", "trigram_lemma_ttr"],
  ["sentence_word_overlap", "adjacent_overlap_all_sent"],
  ["sentence_shared_lemmas", "adjacent_overlap_all_sent_div_seg"],
  ["two_sentence_word_overlap", "adjacent_overlap_2_all_sent"],
  ["sentence_content_overlap", "adjacent_overlap_cw_sent"],
  ["sentence_content_links", "adjacent_overlap_binary_cw_sent", CONTENT],
  ["two_sentence_content_overlap", "adjacent_overlap_2_cw_sent"],
  ["sentence_function_overlap", "adjacent_overlap_fw_sent"],
  ["sentence_noun_overlap", "adjacent_overlap_noun_sent"],
  ["sentence_noun_links", "adjacent_overlap_binary_noun_sent", NOUNS],
  ["two_sentence_noun_overlap", "adjacent_overlap_2_noun_sent"],
  ["sentence_verb_overlap", "adjacent_overlap_verb_sent", VERBS],
  ["sentence_argument_overlap", "adjacent_overlap_argument_sent"],
  ["sentence_argument_links", "adjacent_overlap_binary_argument_sent", NOUNS],
  ["paragraph_word_overlap", "adjacent_overlap_all_para"],
  ["paragraph_shared_lemmas", "adjacent_overlap_all_para_div_seg"],
  ["paragraph_content_overlap", "adjacent_overlap_cw_para", CONTENT],
  ["paragraph_noun_overlap", "adjacent_overlap_noun_para", NOUNS],
  ["paragraph_verb_overlap", "adjacent_overlap_verb_para", VERBS],
  ["paragraph_argument_overlap", "adjacent_overlap_argument_para", NOUNS],
  ["pronoun_noun_ratio", "pronoun_noun_ratio", PRONOUNS],
  ["third_person_words", "pronoun_density", PRONOUNS],
  ["demonstrative_words", "all_demonstratives"],
  ["determiners", "determiners", "Ours is the tag DET; theirs is articles and demonstratives"],
  ["connectives", "all_connective", LISTS],
  ["additive_connectives", "addition"],
  ["causal_connectives", "reason_and_purpose", LISTS],
  ["contrastive_connectives", "opposition", LISTS],
  ["temporal_connectives", "all_temporal", LISTS],
  ["lsa_adjacent_sentences", "lsa_1_all_sent", SPACE],
  ["lsa_adjacent_paragraphs", "lsa_1_all_para", SPACE],
];
const TAALED: readonly Pair[] = [
  ["words", "basic_ntokens"],
  ["distinct_lemmas", "basic_ntypes"],
  ["distinct_content_lemmas", "basic_ncontent_types"],
  ["distinct_function_lemmas", "basic_nfunction_types"],
  ["type_token_ratio", "simple_ttr_aw"],
  ["root_type_token_ratio", "root_ttr_aw"],
  ["content_root_type_token_ratio", "root_ttr_cw"],
  ["maas", "maas_ttr_aw"],
  ["mattr", "mattr50_aw"],
  ["content_mattr", "mattr50_cw", CONTENT],
  ["hdd", "hdd42_aw"],
  ["mtld", "mtld_original_aw"],
  ["content_mtld", "mtld_original_cw", CONTENT],
];
const L2SCA: readonly Pair[] = [
  ["words", "nwords"],
  ["sentence_length", "MLS"],
  ["t_unit_length", "MLT", PARSER],
  ["clause_length", "MLC", PARSER],
  ["clauses_per_sentence", "C_S"],
  ["verb_phrases_per_t_unit", "VP_T", PARSER],
  ["dependent_clause_share", "DC_C", PARSER],
];

const TIMED_ESSAYS = 1000;

/** Speed on `persuade`, and correlations with the output of TAACO, TAALED and L2SCA. */
export async function measureIndices(bench: Bench): Promise<string> {
  return `${await measureSpeed(bench)}\n\n${await measureCorrelations(bench)}`;
}

/** Milliseconds of processor time, the compiler's and the collector's threads included. */
function timed(work: () => void): number {
  const started = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(started);
  return (user + system) / 1000;
}

async function indexerFor(texts: readonly string[]): Promise<Indexer> {
  const { createIndexer, fitSemanticSpace }: typeof import("../src/indices/index.ts") =
    await built("indices/index");
  const { loadLanguage }: typeof import("../src/language/load.ts") = await built("language/load");
  const english = await loadLanguage("en");
  const space = fitSemanticSpace(
    texts.map((text) => english.tokenize(text)),
    english,
    0,
  );
  return createIndexer(english, { space });
}

export async function measureSpeed({ data }: Bench): Promise<string> {
  const rubric = await readRubric(join(data, "persuade", "rubric.yaml"));
  const rows = readCsv(join(data, "persuade", "train.csv")).slice(0, 2 * TIMED_ESSAYS);
  const { measure } = await indexerFor(rows.slice(0, TIMED_ESSAYS / 2).map(({ text }) => text));
  const rates = [rows.slice(0, TIMED_ESSAYS), rows.slice(TIMED_ESSAYS)].map((essays) => {
    const time = timed(() => essays.map(({ text, item }) => measure(text, rubric.items[item].prompt)));
    return ((1000 * essays.length) / time).toFixed(0);
  });
  // The same 200 essays each time, joined into fewer and longer texts.
  const times = [1, 10, 100].map((size) => {
    const texts = Array.from({ length: 200 / size }, (_, at) =>
      rows
        .slice(at * size, (at + 1) * size)
        .map(({ text }) => text)
        .join("\n\n"),
    );
    return `${(timed(() => texts.map((text) => measure(text))) / texts.length).toFixed(1)} ms`;
  });
  return table([
    ["Essays a second, first 1,000", "Next 1,000", "One essay", "10 times as long", "100 times as long"],
    [...rates, ...times],
  ]);
}

export async function measureCorrelations({ data }: Bench): Promise<string> {
  const oracle = (path: string): CsvRow[] => readCsv(join(data, "oracles", path));
  const byId = (path: string): Map<string, CsvRow> =>
    new Map(oracle(path).map((row) => [row.filename.replace(".txt", ""), row]));
  const taaco = oracle("taaco/essays.csv");
  const asap = readCsv(join(data, "asap-aes", "7", "train.csv"));
  const corpora = [
    { essays: taaco, tools: [["TAACO", TAACO, new Map(taaco.map((row) => [row.id, row]))]] },
    {
      essays: asap,
      tools: [
        ["TAALED", TAALED, byId("asap-aes-7-taaled.csv")],
        ["L2SCA", L2SCA, byId("asap-aes-7-taassc-sca.csv")],
      ],
    },
  ] as const;
  const lines: string[][] = [];
  for (const { essays, tools } of corpora) {
    const { names, measure } = await indexerFor(essays.map(({ text }) => text));
    const measured = essays.map(({ text }) => measure(text));
    for (const [tool, pairs, expected] of tools) {
      for (const [ours, theirs, difference = ""] of pairs) {
        const points = essays
          .map(({ id }, at) => [measured[at][names.indexOf(ours)], Number(expected.get(id)?.[theirs])])
          // TAALED writes 0 for the HD-D of a text that is too short to have one.
          .filter((point) => point.every(Number.isFinite) && !(ours === "hdd" && point[1] === 0));
        const r = pearson(points);
        lines.push([
          `\`${ours}\``,
          `${tool} \`${theirs}\``,
          String(points.length),
          figure(r),
          r < 0.9 ? difference : "",
        ]);
      }
    }
  }
  const close = lines.filter(([, , , r]) => Number(r) >= 0.9).length;
  const header = ["Index", "Oracle", "Essays", "r", "Difference in definition"];
  return `${close} of ${lines.length} pairs correlate at 0.9 or more.\n\n${table([header, ...lines])}`;
}

function pearson(points: readonly number[][]): number {
  const mean = (value: (point: number[]) => number): number =>
    points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const centre = [0, 1].map((axis) => mean((point) => point[axis]));
  const covariance = (a: number, b: number): number =>
    mean((point) => (point[a] - centre[a]) * (point[b] - centre[b]));
  return covariance(0, 1) / Math.sqrt(covariance(0, 0) * covariance(1, 1));
}
