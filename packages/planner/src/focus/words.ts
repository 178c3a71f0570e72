/** BM25's usual constants: how soon a repeated word stops counting, and how much length tells against a text. */
const SATURATION = 1.2;
const LENGTH_PENALTY = 0.6;

/** In lower case, with names split into their parts, and cut short so that `parse` meets `parsing`. */
export function wordsIn(text: string): string[] {
  const words = text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
  return words
    .filter((word) => word.length > 1)
    .map((word) => word.toLowerCase().replace(/(?<=...)(?:ing|e?[sd]|e)$/, ""));
}

export interface Likeness {
  /** For each of the texts, from 0 to 1. */
  scores: number[];
  /** How much the wanted words in any other text are worth, from 0 to 1. */
  of(text: string): number;
}

/** How like each text is to what is wanted. A word counts for more, the fewer texts hold it. */
export function likenessOf(wanted: string, texts: readonly string[]): Likeness {
  const asked = new Set(wordsIn(wanted));
  const documents = texts.map(wordsIn);
  const counts = documents.map((words) => tally(words.filter((word) => asked.has(word))));
  const holders = tally(counts.flatMap((count) => [...count.keys()]));
  const rarity = (word: string) => Math.log((texts.length + 1) / ((holders.get(word) ?? 0) + 0.5));
  const usualLength = documents.reduce((sum, words) => sum + words.length, 1) / texts.length;

  const scores = counts.map((count, index) => {
    const length = 1 - LENGTH_PENALTY + (LENGTH_PENALTY * (documents[index]?.length ?? 0)) / usualLength;
    return [...count].reduce((sum, [word, times]) => sum + (rarity(word) * times) / (times + SATURATION * length), 0);
  });
  const best = scores.reduce((most, score) => Math.max(most, score), Number.EPSILON);
  return {
    scores: scores.map((score) => score / best),
    of(text) {
      const worth = [...new Set(wordsIn(text))].reduce((sum, word) => sum + (asked.has(word) ? rarity(word) : 0), 0);
      return worth / (worth + 5);
    },
  };
}

function tally(words: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return counts;
}
