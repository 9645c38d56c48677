import { PRICE_ADDRESSES } from '../../../report/edits/prices';
import { choosePrices, getPrices } from '../../store/prices';

export const PriceListButtons = () => (
  <>
    <button className="button" onClick={() => void choosePrices()}>
      Choose a price list…
    </button>
    {Object.entries(PRICE_ADDRESSES).map(([name, address]) => (
      <button key={name} className="button" title={address} onClick={() => void getPrices(address)}>
        Get {name}’s prices
      </button>
    ))}
  </>
);
