export const number = (value, maximumFractionDigits = 0) => value.toLocaleString("en", { maximumFractionDigits });

export const counted = (count, noun) => `${number(count)} ${noun}${count === 1 ? "" : "s"}`;

function duration(seconds) {
  const minutes = Math.round(seconds / 60);
  if (seconds < 59.5) return `${number(seconds)} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

const SECONDS = new Map([["s", 1], ["min", 60]]);

export const isTime = (unit) => SECONDS.has(unit);

export function amount(value, unit) {
  if (isTime(unit)) return duration(value * SECONDS.get(unit));
  if (unit === "m") return value < 999.5 ? `${number(value)} m` : `${number(value / 1000, 1)} km`;
  return `${value < 10 ? Number(value.toPrecision(3)) : number(value, 1)} ${unit}`.trim();
}

export const percentMore = (value, best) => `+${number((100 * (value - best)) / best, 1)}%`;
