import { useState } from 'react';
import { Button, LinkButton } from '../../components/Button';
import { Headline } from '../../components/layout';
import { pickAndOpen } from '../../store/commands';
import { getBoard, startTypedBoard } from '../../store/importing';
import { CatalogList } from './CatalogList';

function AddressForm() {
  const [address, setAddress] = useState('');
  return (
    <form
      className="buttons"
      onSubmit={(event) => {
        event.preventDefault();
        getBoard(address.trim());
      }}
    >
      <input
        className="grow"
        type="text"
        aria-label="Address"
        placeholder="https://…"
        value={address}
        onChange={(event) => setAddress(event.target.value)}
      />
      <Button disabled={address.trim() === ''}>Get</Button>
    </form>
  );
}

export function AddBoardScreen({ benchmark }: { benchmark?: string }) {
  return (
    <div className="screen">
      <Headline title="Add a board">
        Well-known boards are recognised by their content. For any other table, you check the columns first.
      </Headline>
      <div className="cards">
        <section className="card step stack">
          <h2>From a file</h2>
          <p>CSV, JSON, YAML, Excel, Parquet, Markdown, a saved page or a zip. Or drop it on this window.</p>
          <div className="buttons">
            <Button primary onClick={pickAndOpen('board')}>
              Choose files…
            </Button>
            <LinkButton onClick={pickAndOpen('board-folder')}>A folder of runs…</LinkButton>
          </div>
        </section>
        <section className="card step stack">
          <h2>Paste or type</h2>
          <p>
            Copy a table in a browser or spreadsheet, with its header, and paste it anywhere in this window.
          </p>
          <div className="buttons">
            <input
              className="grow"
              type="text"
              data-pastes-board
              aria-label="Paste a table"
              placeholder="Paste here"
              value=""
              onChange={() => undefined}
            />
            <Button onClick={startTypedBoard}>Type rows…</Button>
          </div>
        </section>
        <section className="card step stack">
          <h2>From an address</h2>
          <p>A data file, or a page with a table. Carryover uses the network only when you ask it to.</p>
          <AddressForm />
        </section>
      </div>
      <CatalogList benchmark={benchmark} />
    </div>
  );
}
