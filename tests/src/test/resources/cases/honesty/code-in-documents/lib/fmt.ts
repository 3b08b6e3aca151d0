export function formatPrice(n: number) { return n; }
export function formatDate(n: number) { return n; }
export function formatProse(n: number) { return n; }
export function formatLang(n: number) { return n; }
export function formatStory(n: number) { return n; }
export function formatPug(n: number) { return n; }
export function warm() { formatPrice(1); formatDate(1); formatProse(1); formatLang(1); formatStory(1); formatPug(1); }
