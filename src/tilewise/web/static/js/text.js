// Words and numbers as the page writes them.

let capitalOf = {};

/** Take each letter's capital from the word list: ß stays one letter, and a Turkish i is İ. */
export function useCapitals(capitals) {
  capitalOf = capitals;
}

export function capitals(word) {
  const usual = (letter) => (letter.toUpperCase().length === 1 ? letter.toUpperCase() : letter);
  return [...word].map((letter) => capitalOf[letter] ?? usual(letter)).join("");
}

export function lowerCase(word) {
  const own = (letter) => Object.keys(capitalOf).find((small) => capitalOf[small] === letter);
  return [...word.normalize()]
    .map((letter) => own(letter) ?? [...letter.toLowerCase()][0])
    .join("");
}

export const capitalised = (text) => text[0].toUpperCase() + text.slice(1);

/** The words in what someone has typed. */
export const wordsIn = (text) => text.split(/[\s,;]+/).filter(Boolean);

export function number(value, decimals = 0) {
  const digits = { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return value.toLocaleString("en", digits);
}

export function noun(count, one, many = `${one}s`) {
  return count === 1 ? one : many;
}

export function counted(count, one, many) {
  return `${number(count)} ${noun(count, one, many)}`;
}

/** A chance, which is never rounded to impossible or to certain. */
export function percent(share) {
  if (share > 0 && share < 0.001) return "<0.1%";
  if (share > 0.99 && share < 1) return ">99%";
  return `${number(share * 100, share > 0 && share < 0.0995 ? 1 : 0)}%`;
}

export function listed(items) {
  return new Intl.ListFormat("en-GB").format(items);
}
