import { recovery, typeface } from './early';
import '../core/base/no-eval';
import './styles/typeface.css';
import './styles/tokens.css';
import './styles/base.css';
import './styles/controls.css';
import './styles/shell.css';
import './styles/board.css';
import './styles/work.css';
import './styles/add.css';
import './styles/trial.css';
import './styles/run.css';
import './styles/charts.css';
import './styles/decision.css';
import './styles/brief.css';
import './styles/present.css';
import './styles/slide.css';
import { createRoot } from 'react-dom/client';
import { App } from './App';
import { DrawWhenOpened } from './components/Fold';
import { listenToDesktop } from './store/commands';

const root = document.getElementById('root');
// Drawing waits for these, or the start screen would flash by before the example or the recovered work.
void Promise.allSettled([listenToDesktop(recovery), typeface]).then(
  () =>
    root &&
    createRoot(root).render(
      <DrawWhenOpened value>
        <App />
      </DrawWhenOpened>,
    ),
);
