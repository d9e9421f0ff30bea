/** 12345 gives `12,345`. `toLocaleString` would too, but its first call delays the first frame. */
export function formatScore(score: number): string {
  return String(score).replace(/\B(?=(\d{3})+$)/g, ',');
}

/** `counted(1, 'life', 'lives')` gives `1 life`. */
export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** At most `places` decimals, with a true minus sign: -2.5 gives `−2.5`. */
export function formatNumber(value: number, places = 2): string {
  return String(Number(value.toFixed(places))).replace('-', '−');
}
