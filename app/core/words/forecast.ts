import { roughDollars, sentences } from '../base';
import { type Costing, typedSpend } from '../model/costing';
import { ownDollars } from './cost';

type Forecast = NonNullable<Costing['forecast']>;

/** An estimated bill, by its band where it has one. */
export function estimateWords({ monthly, band }: Pick<Forecast, 'monthly' | 'band'>): string | null {
  const [low, high] = band ? [roughDollars(band.low), roughDollars(band.high)] : [];
  if (low && high && low !== high) return `${low} to ${high}`;
  return monthly === null ? null : `about ${roughDollars(monthly)}`;
}

function outcome(real: number, forecast: Forecast): string {
  const [bill, estimate] = [`The real bill is ${ownDollars(real)}`, estimateWords(forecast)];
  if (estimate === null) return `${bill}.`;
  const { band } = forecast;
  const place = !band ? 'against' : real > band.high ? 'above' : real < band.low ? 'below' : 'within';
  return `${bill}, ${place} the forecast of ${estimate}.`;
}

/** What became of the bill since the last switch. */
export function forecastWords(costing: Costing, forecast: Forecast): string {
  const [real, estimate] = [typedSpend(costing), estimateWords(forecast)];
  return sentences(
    real !== null
      ? outcome(real, forecast)
      : estimate === null
        ? `Nothing priced ${forecast.option} at the switch, so today’s bill is unknown.`
        : `Today’s bill is an estimate: ${estimate} was forecast at the switch.`,
    forecast.before && `It was ${ownDollars(forecast.before.monthly)} with ${forecast.before.option}.`,
  );
}
