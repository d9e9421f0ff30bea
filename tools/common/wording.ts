/** `counted(1, 'life', 'lives')` gives `1 life`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** At most `places` decimals, with a true minus sign: -2.5 gives `−2.5`. */
export function formatNumber(value: number, places = 2): string {
  return String(Number(value.toFixed(places))).replace('-', '−');
}

/** `BlueBrick` and `blue_brick2` both give `blue brick`. */
export function wordsOf(name: string): string {
  const spaced = name.replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4');
  return spaced.replace(/[^a-z]+/gi, ' ').toLowerCase();
}
