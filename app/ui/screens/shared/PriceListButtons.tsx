import { PRICE_ADDRESSES } from '../../../report/edits/prices';
import { Button } from '../../components/Button';
import { choosePrices, getPrices } from '../../store/prices';

export const PriceListButtons = () => (
  <>
    <Button onClick={() => void choosePrices()}>Choose a price list…</Button>
    {Object.entries(PRICE_ADDRESSES).map(([name, address]) => (
      <Button key={name} title={address} onClick={() => void getPrices(address)}>
        Get {name}’s prices
      </Button>
    ))}
  </>
);
